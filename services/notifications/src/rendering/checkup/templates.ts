import { needsFix, overallOf, type Status } from '@scamsieve/contracts/checkup/checks';
import { CHECKUP_TEXTS } from '@scamsieve/contracts/checkup/texts';
import type { CheckupContent } from '@scamsieve/contracts/checkup/report';
import type { Block, Tone } from '../letter.ts';
import { templateGroup } from '../template-group.ts';

const TONES: Record<Status, Tone> = { danger: 'danger', warning: 'warning', unchecked: 'info', safe: 'good' };

export const CHECKUP = templateGroup<CheckupContent, (typeof CHECKUP_TEXTS)['en']>(CHECKUP_TEXTS, {
  checkup_report({ findings, link }, { title, caveat, overall, statuses, checks, again }) {
    const result = overallOf(findings);
    const fixes = findings
      .filter(needsFix)
      .sort((a, b) => Number(b.status === 'danger') - Number(a.status === 'danger'))
      .flatMap(({ check }): Block[] => [
        { type: 'subheading', text: checks[check].title },
        { type: 'paragraph', text: checks[check].fix },
      ]);
    const facts = findings.map(({ check, status }) => ({ label: checks[check].title, value: statuses[status] }));
    return {
      heading: title,
      subject: `${title}: ${overall[result]}`,
      blocks: [
        { type: 'banner', tone: TONES[result], title: overall[result], text: caveat },
        ...fixes,
        { type: 'facts', facts },
        { type: 'button', label: again, link },
      ],
    };
  },
});

import type { FamilyContent } from '@scamsieve/contracts/family/mails';
import { defangText } from '../defang.ts';
import type { Block, Letter } from '../letter.ts';
import { templateGroup } from '../template-group.ts';
import type { Wording } from '../wording.ts';
import { TEXTS } from './texts.ts';

type Texts = (typeof TEXTS)['en'];

const ANSWER_TONES = { scam: 'danger', talk: 'warning', genuine: 'info' } as const;

/** Keeps a name in one piece inside a sentence that runs the other way. */
const isolated = (name: string, { language }: Wording): string => (language === 'ar' ? `\u2068${name}\u2069` : name);

function mail(content: FamilyContent, texts: Texts, wording: Wording, details: Block[] = []): Letter {
  const { subject, body, note } = texts.mails[content.template];
  const values = {
    ...('name' in content && { name: isolated(defangText(content.name), wording) }),
    ...('validHours' in content && { duration: wording.duration(content.validHours / 24, 'day') }),
  };
  return {
    heading: wording.fill(subject, values),
    blocks: [
      { type: 'paragraph', text: wording.fill(body, values) },
      ...details,
      { type: 'button', label: texts.open, link: content.link },
      { type: 'note', text: wording.fill(note, values) },
    ],
  };
}

export const FAMILY = templateGroup<FamilyContent, Texts>(TEXTS, {
  family_invitation: mail,
  family_left: mail,
  guardian_changed: mail,
  guardian_removed: mail,
  guardian_chosen: mail,
  guardian_asked: mail,
  guardian_answered: (content, texts, wording) =>
    mail(content, texts, wording, [
      { type: 'banner', tone: ANSWER_TONES[content.answer], title: texts.answers[content.answer] },
    ]),
  guardian_warning(content, texts, wording) {
    const { count, warnings } = content;
    const facts = warnings.map(({ scamKind, at }) => ({
      label: wording.dateAndTime(at),
      value: wording.kind(scamKind) ?? texts.highRisk,
    }));
    const total: Block = { type: 'paragraph', text: wording.fill(texts.total, { count: wording.number(count) }) };
    return mail(content, texts, wording, [{ type: 'facts', facts }, ...(count > warnings.length ? [total] : [])]);
  },
});

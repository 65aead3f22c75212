import type { FeedbackTally } from '@scamsieve/contracts/reports/feedback';
import { ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars } from '../../../shared/charts/bars.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Aside } from '../cells.tsx';

const LEVELS = ['high', 'medium', 'low'] as const;

export function FeedbackPanel({ tally }: { tally: FeedbackTally | null }): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const bars = LEVELS.flatMap((level) => {
    const { right = 0, wrong = 0 } = tally?.[level] ?? {};
    const all = right + wrong;
    if (all === 0) return [];
    return {
      name: t(`translation:result.verdict.${level}`),
      share: right / all,
      figure: t('overview.agreed', { right, all }),
    };
  });
  return (
    <Panel icon={ThumbsUp} title={t('overview.feedback')} text={t('overview.feedbackText')}>
      {bars.length > 0 ? <Bars bars={bars} /> : <Aside>{t(tally ? 'nothingYet' : 'health.down')}</Aside>}
    </Panel>
  );
}

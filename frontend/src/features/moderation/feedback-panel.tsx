import type { KeptFeedback } from '@scamsieve/contracts/reports/feedback';
import { RISK_LEVELS, type RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../shared/ui/badge.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { FilterField, Filters, SearchField } from '../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../shared/ui/paged-list.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Table, type Column } from '../../shared/ui/table.tsx';
import { useGetFeedbackQuery } from './api.ts';
import { Day, Written } from './cells.tsx';

const ANSWERS = ['right', 'wrong'] as const;

export function FeedbackPanel(): ReactNode {
  const { t } = useTranslation(['moderation', 'translation', 'lists']);
  const paging = usePaging<{ answer: (typeof ANSWERS)[number]; riskLevel: RiskLevel }>();
  const feedback = useGetFeedbackQuery(paging.query);
  const riskName = (level: RiskLevel): string => t(`translation:result.verdict.${level}`);
  const columns: Column<KeptFeedback>[] = [
    { title: t('text'), kind: 'text', cell: ({ content }) => <Written>{content}</Written> },
    { title: t('feedback.rating'), cell: ({ riskLevel }) => riskName(riskLevel) },
    {
      title: t('feedback.answer'),
      cell: ({ accurate }) => (
        <Badge tone={accurate ? 'calm' : 'caution'}>{t(accurate ? 'feedback.right' : 'feedback.wrong')}</Badge>
      ),
    },
    { title: t('note'), cell: ({ comment }) => <Written>{comment}</Written> },
    { title: t('date'), cell: ({ createdAt }) => <Day time={createdAt} /> },
  ];
  return (
    <Panel icon={MessageSquare} title={t('feedback.title')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('feedback.answer')}
          choices={ANSWERS}
          nameOf={(answer) => t(`feedback.${answer}`)}
          value={paging.query.answer}
          onChange={(answer) => paging.filter({ answer })}
        />
        <FilterField
          label={t('feedback.rating')}
          choices={RISK_LEVELS}
          nameOf={riskName}
          value={paging.query.riskLevel}
          onChange={(riskLevel) => paging.filter({ riskLevel })}
        />
      </Filters>
      <PagedList
        paging={paging}
        query={feedback}
        empty={<EmptyState icon={MessageSquare} title={t('nothingYet')} text={t('feedback.empty')} />}
      >
        {(items) => (
          <Table label={t('feedback.title')} columns={columns} items={items} keyOf={({ scanId }) => scanId} />
        )}
      </PagedList>
    </Panel>
  );
}

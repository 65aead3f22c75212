import { APPEAL_STATUSES, type ModeratedAppeal } from '@scamsieve/contracts/reports/appeals';
import { Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { FilterField, Filters, SearchField } from '../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../shared/ui/paged-list.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Value } from '../../shared/ui/quote.tsx';
import { Table, type Column } from '../../shared/ui/table.tsx';
import { useGetAppealsQuery } from './api.ts';
import { Day, shorten, Written } from './cells.tsx';
import { RulingDialog } from './ruling-dialog.tsx';

const TONES = { open: 'caution', upheld: 'calm', refused: 'neutral' } as const;

export function AppealsPanel(): ReactNode {
  const { t } = useTranslation(['moderation', 'lists']);
  const paging = usePaging<Pick<ModeratedAppeal, 'status'>>({ status: 'open' });
  const appeals = useGetAppealsQuery(paging.query);
  const [opened, setOpened] = useState<ModeratedAppeal>();
  const columns: Column<ModeratedAppeal>[] = [
    { title: t('target'), cell: ({ target }) => (target ? <Value>{target}</Value> : t('appeals.wholeEntry')) },
    { title: t('appeals.reason'), kind: 'text', cell: ({ reason }) => <Written>{shorten(reason)}</Written> },
    { title: t('date'), cell: ({ createdAt }) => <Day time={createdAt} /> },
    { title: t('status'), cell: ({ status }) => <Badge tone={TONES[status]}>{t(`appeals.statuses.${status}`)}</Badge> },
    {
      title: t('action'),
      cell: (appeal) => (
        <Button
          aria-haspopup="dialog"
          aria-label={`${t('review')}: ${appeal.target ?? shorten(appeal.reason)}`}
          onClick={() => setOpened(appeal)}
        >
          {t('review')}
        </Button>
      ),
    },
  ];
  return (
    <Panel icon={Scale} title={t('appeals.title')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('status')}
          choices={APPEAL_STATUSES}
          nameOf={(status) => t(`appeals.statuses.${status}`)}
          value={paging.query.status}
          onChange={(status) => paging.filter({ status })}
        />
      </Filters>
      <PagedList
        paging={paging}
        query={appeals}
        empty={<EmptyState icon={Scale} title={t('nothingWaiting')} text={t('appeals.empty')} />}
      >
        {(items) => <Table label={t('appeals.title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
      {opened && <RulingDialog appeal={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}

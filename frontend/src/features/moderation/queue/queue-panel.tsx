import { CAMPAIGN_STATUSES, type Campaign } from '@scamsieve/contracts/reports/moderation';
import { SCAM_TYPES } from '@scamsieve/contracts/scan/vocabulary';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { FilterField, Filters, SearchField } from '../../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../../shared/ui/paged-list.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import { useGetCampaignsQuery } from '../api.ts';
import { Day, shorten, Written } from '../cells.tsx';
import { CampaignDialog } from './campaign-dialog.tsx';

const TONES = { pending: 'caution', confirmed: 'danger', rejected: 'neutral' } as const;

export function QueuePanel(): ReactNode {
  const { t } = useTranslation(['moderation', 'translation', 'lists']);
  const paging = usePaging<Pick<Campaign, 'status' | 'type'>>({ status: 'pending' });
  const campaigns = useGetCampaignsQuery(paging.query);
  const [openId, setOpenId] = useState<string>();
  const typeName = (type: Campaign['type']): string => t(`translation:scamTypes.${type}`);
  const columns: Column<Campaign>[] = [
    { title: t('text'), kind: 'text', cell: ({ content }) => <Written>{shorten(content)}</Written> },
    { title: t('translation:result.scamType'), cell: ({ type }) => typeName(type) },
    { title: t('queue.reporters'), kind: 'number', cell: ({ reporters }) => reporters },
    { title: t('queue.lastReport'), cell: ({ lastReportedAt }) => <Day time={lastReportedAt} /> },
    { title: t('status'), cell: ({ status }) => <Badge tone={TONES[status]}>{t(`queue.statuses.${status}`)}</Badge> },
    {
      title: t('action'),
      cell: ({ id, content }) => (
        <Button aria-haspopup="dialog" aria-label={`${t('review')}: ${shorten(content)}`} onClick={() => setOpenId(id)}>
          {t('review')}
        </Button>
      ),
    },
  ];
  return (
    <Panel icon={Inbox} title={t('queue.title')} text={t('queue.text')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('status')}
          choices={CAMPAIGN_STATUSES}
          nameOf={(status) => t(`queue.statuses.${status}`)}
          value={paging.query.status}
          onChange={(status) => paging.filter({ status })}
        />
        <FilterField
          label={t('translation:result.scamType')}
          choices={SCAM_TYPES}
          nameOf={typeName}
          value={paging.query.type}
          onChange={(type) => paging.filter({ type })}
        />
      </Filters>
      <PagedList
        paging={paging}
        query={campaigns}
        empty={<EmptyState icon={Inbox} title={t('nothingWaiting')} text={t('queue.empty')} />}
      >
        {(items) => <Table label={t('queue.title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
      {openId && <CampaignDialog id={openId} onClose={() => setOpenId(undefined)} />}
    </Panel>
  );
}

import type { LoggedDelivery } from '@scamsieve/contracts/notifications/delivery-log';
import { DELIVERY_STATUSES } from '@scamsieve/contracts/notifications/operations';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../shared/api/use-action.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { FilterField, Filters, SearchField } from '../../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../../shared/ui/paged-list.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import type { Tone } from '../../../shared/ui/tone.ts';
import { KEPT_FRESH, useGetDeliveriesQuery, useRetryDeliveryMutation } from '../api.ts';
import { Aside, Code, Time } from '../cells.tsx';

type Status = LoggedDelivery['status'];

const TONES: Record<Status, Tone> = {
  pending: 'info',
  sent: 'calm',
  failed: 'danger',
  expired: 'caution',
  skipped: 'neutral',
};

function Outcome({ delivery }: { delivery: LoggedDelivery }): ReactNode {
  const { t } = useTranslation('deliveries');
  const act = useAction();
  const [retry, { isLoading }] = useRetryDeliveryMutation();
  const { id, status, lastFailure, nextAttemptAt, canRetry } = delivery;
  const isWorded = lastFailure === 'suppressed' || lastFailure === 'not_wanted';
  return (
    <>
      <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>
      {lastFailure && status !== 'sent' && <Aside>{isWorded ? t(lastFailure) : <Code>{lastFailure}</Code>}</Aside>}
      {nextAttemptAt && (
        <Aside>
          {t('next')} <Time value={nextAttemptAt} />
        </Aside>
      )}
      {canRetry && (
        <div>
          <Button variant="quiet" busy={isLoading} onClick={() => act(retry(id).unwrap(), t('retried'))}>
            {t('retry')}
          </Button>
        </div>
      )}
    </>
  );
}

export function DeliveriesPanel(): ReactNode {
  const { t } = useTranslation(['deliveries', 'admin']);
  const paging = usePaging<{ status: Status }>();
  const query = useGetDeliveriesQuery(paging.query, KEPT_FRESH);
  const columns: Column<LoggedDelivery>[] = [
    { title: t('admin:time'), cell: ({ createdAt }) => <Time value={createdAt} /> },
    {
      title: t('message'),
      kind: 'text',
      cell: ({ template, account }) => (
        <>
          <Code>{template}</Code>
          <Aside>
            <bdi>{account}</bdi>
          </Aside>
        </>
      ),
    },
    { title: t('attempts'), kind: 'number', cell: ({ attempts }) => attempts },
    { title: t('status'), cell: (delivery) => <Outcome delivery={delivery} /> },
  ];
  return (
    <Panel icon={Send} title={t('title')} text={t('text')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('status')}
          choices={DELIVERY_STATUSES}
          nameOf={(status) => t(`statuses.${status}`)}
          value={paging.query.status}
          onChange={(status) => paging.filter({ status })}
        />
      </Filters>
      <PagedList paging={paging} query={query} empty={<Aside>{t('admin:nothingYet')}</Aside>}>
        {(items) => <Table label={t('title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
    </Panel>
  );
}

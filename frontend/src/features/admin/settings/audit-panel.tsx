import type { AuditEntry } from '@scamsieve/contracts/admin/audit';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Filters, SearchField } from '../../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../../shared/ui/paged-list.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import { KEPT_FRESH, useGetAuditLogQuery } from '../api.ts';
import { Aside, Code, Time } from '../cells.tsx';

export function AuditPanel(): ReactNode {
  const { t } = useTranslation('admin');
  const paging = usePaging();
  const query = useGetAuditLogQuery(paging.query, KEPT_FRESH);
  const columns: Column<AuditEntry>[] = [
    { title: t('time'), cell: ({ at }) => <Time value={at} /> },
    { title: t('users.admin'), cell: ({ admin }) => <bdi>{admin ?? t('audit.deleted')}</bdi> },
    { title: t('audit.action'), cell: ({ action }) => <Code>{action}</Code> },
    {
      title: t('audit.details'),
      kind: 'text',
      cell: ({ target, detail }) => (
        <>
          <bdi>{target ?? t('audit.deleted')}</bdi>
          {Object.entries(detail ?? {}).map(([name, value]) => (
            <Aside key={name}>
              <Code>{`${name}: ${JSON.stringify(value)}`}</Code>
            </Aside>
          ))}
        </>
      ),
    },
  ];
  return (
    <Panel icon={ScrollText} title={t('audit.title')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
      </Filters>
      <PagedList paging={paging} query={query} empty={<Aside>{t('nothingYet')}</Aside>}>
        {(items) => <Table label={t('audit.title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
    </Panel>
  );
}

import type { ManagedUser } from '@scamsieve/contracts/admin/users';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLAN_NAMES } from '../../../shared/plan-names.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Filters, SearchField } from '../../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../../shared/ui/paged-list.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import { FRESH, useGetUsersQuery } from '../api.ts';
import { Aside, Time } from '../cells.tsx';
import { GrantDialog } from './grant-dialog.tsx';

export function UsersPanel(): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const paging = usePaging();
  const query = useGetUsersQuery(paging.query, FRESH);
  const [edited, setEdited] = useState<ManagedUser>();
  const edit = t('translation:form.edit');
  const columns: Column<ManagedUser>[] = [
    {
      title: t('users.account'),
      kind: 'text',
      cell: (user) => (
        <>
          <bdi>{user.email}</bdi>{' '}
          {(user.isAdmin || user.adminNeedsSecondFactor) && <Badge tone="info">{t('users.admin')}</Badge>}
          {!user.emailVerified && <Badge tone="neutral">{t('users.unverified')}</Badge>}
          <Aside>
            <bdi>{user.fullName}</bdi>
          </Aside>
        </>
      ),
    },
    {
      title: t('users.plan'),
      cell: ({ plan, role }) => (plan ? PLAN_NAMES[plan] : t(`translation:quota.role.${role}`)),
    },
    { title: t('users.joined'), cell: ({ createdAt }) => <Time value={createdAt} /> },
    {
      title: t('users.rights'),
      kind: 'number',
      cell: (user) => (
        <Button aria-haspopup="dialog" aria-label={`${edit}: ${user.email}`} onClick={() => setEdited(user)}>
          {edit}
        </Button>
      ),
    },
  ];
  return (
    <Panel icon={Users} title={t('users.title')}>
      <Filters>
        <SearchField onSearch={(search) => paging.filter({ search })} />
      </Filters>
      <PagedList paging={paging} query={query} empty={<Aside>{t('nothingYet')}</Aside>}>
        {(items) => <Table label={t('users.title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
      {edited && <GrantDialog user={edited} onClose={() => setEdited(undefined)} />}
    </Panel>
  );
}

import { PARTNER_FILTERS, type ListedPartner, type PartnerFilter } from '@scamsieve/contracts/affiliate/partners';
import { Download, Handshake } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../shared/api/use-action.ts';
import { saveFile } from '../../../shared/save-file.ts';
import { Actions } from '../../../shared/ui/actions.tsx';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { FilterField, Filters, SearchField } from '../../../shared/ui/list-controls.tsx';
import { PagedList, usePaging } from '../../../shared/ui/paged-list.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { SmallPrint } from '../../../shared/ui/stack.tsx';
import { Table, type Column } from '../../../shared/ui/table.tsx';
import styles from '../affiliate.module.css';
import { useExportOwedMutation, useGetPartnersQuery } from '../api.ts';
import { Money, Status } from '../cells.tsx';
import { PayoutDialog } from './payout-dialog.tsx';
import { ReviewDialog } from './review-dialog.tsx';

const DIALOGS = { review: ReviewDialog, markPaid: PayoutDialog };

function ExportButton(): ReactNode {
  const { t } = useTranslation('partners');
  const run = useAction();
  const [download, { isLoading }] = useExportOwedMutation();
  // Reading the answer as text has dropped its byte order mark.
  const save = async (): Promise<void> =>
    saveFile('affiliates-owed.csv', 'text/csv', `\ufeff${await download(undefined).unwrap()}`);
  return (
    <Actions>
      <Button busy={isLoading} onClick={() => run(save(), t('exported'))}>
        <Download size={20} />
        {t('export')}
      </Button>
    </Actions>
  );
}

export function PartnersPanel(): ReactNode {
  const { t } = useTranslation(['partners', 'affiliate', 'lists']);
  const paging = usePaging<{ status: PartnerFilter }>();
  const query = useGetPartnersQuery(paging.query);
  const [opened, setOpened] = useState<{ Dialog: typeof ReviewDialog; partner: ListedPartner }>();

  const opener = (action: keyof typeof DIALOGS, partner: ListedPartner): ReactNode => (
    <Button
      aria-haspopup="dialog"
      aria-label={`${t(action)}: ${partner.affiliateCode}`}
      onClick={() => setOpened({ Dialog: DIALOGS[action], partner })}
    >
      {t(action)}
    </Button>
  );
  const columns: Column<ListedPartner>[] = [
    {
      title: t('partner'),
      kind: 'text',
      cell: ({ contact, affiliateCode, demo }) => (
        <>
          <bdi>{contact?.email}</bdi>
          <SmallPrint>
            {affiliateCode} {demo && <Badge tone="info">{t('demo')}</Badge>}
          </SmallPrint>
        </>
      ),
    },
    { title: t('status'), cell: ({ status }) => <Status status={status} /> },
    ...(['waitingCents', 'owedCents', 'paidCents'] as const).map((part) => ({
      title: t(`affiliate:balance.${part}`),
      kind: 'number' as const,
      cell: (partner: ListedPartner) => <Money cents={partner[part]} />,
    })),
    {
      title: t('actions'),
      cell: (partner) => (
        <div className={styles.buttons}>
          {partner.status !== 'closed' && opener('review', partner)}
          {partner.payableCents > 0 && opener('markPaid', partner)}
        </div>
      ),
    },
  ];

  return (
    <Panel icon={Handshake} title={t('title')} text={t('text')}>
      <ExportButton />
      <Filters>
        <SearchField label={t('search')} onSearch={(search) => paging.filter({ search })} />
        <FilterField
          label={t('status')}
          choices={PARTNER_FILTERS}
          nameOf={(status) => t(status === 'owed' ? 'affiliate:balance.owedCents' : `affiliate:statuses.${status}`)}
          value={paging.query.status}
          onChange={(status) => paging.filter({ status })}
        />
      </Filters>
      <PagedList
        paging={paging}
        query={query}
        empty={<EmptyState icon={Handshake} title={t('empty')} text={t('emptyText')} />}
      >
        {(items) => <Table label={t('title')} columns={columns} items={items} keyOf={({ id }) => id} />}
      </PagedList>
      {opened && <opened.Dialog partner={opened.partner} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}

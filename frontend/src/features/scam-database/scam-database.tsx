import { EXPORT_FILES } from '@scamsieve/contracts/reports/report';
import { SCAM_TYPES, type ScamType } from '@scamsieve/contracts/scan/vocabulary';
import { Database, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { FilterField, Filters, SearchField } from '../../shared/ui/list-controls.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { PagedList, usePaging } from '../../shared/ui/paged-list.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { SmallPrint, Stack } from '../../shared/ui/stack.tsx';
import { useGetPublicEntriesQuery } from './api.ts';
import { Entry, type AppealOf } from './entry.tsx';
import styles from './scam-database.module.css';

const EXPORT_NAMES = {
  'domains.txt': 'domains',
  'hosts.txt': 'hosts',
  'adblock.txt': 'adblock',
  'entries.csv': 'csv',
} as const;

export function ScamDatabase({ appealOf }: { appealOf: AppealOf }): ReactNode {
  const { t } = useTranslation(['database', 'translation', 'lists']);
  const paging = usePaging<{ type: ScamType }>();
  const entries = useGetPublicEntriesQuery(paging.query);
  const empty = (
    <EmptyState icon={Database} title={t('empty')} text={t('emptyText')}>
      <Button variant="primary" asChild>
        <Link to="/report">{t('translation:report.title')}</Link>
      </Button>
    </EmptyState>
  );
  return (
    <Stack spacing="page">
      <PageTitle title={t('translation:footer.database')} text={t('lead')} />
      <div className={styles.columns}>
        <Stack>
          <Filters>
            <SearchField label={t('search')} onSearch={(search) => paging.filter({ search })} />
            <FilterField
              label={t('translation:result.scamType')}
              choices={SCAM_TYPES}
              nameOf={(type) => t(`translation:scamTypes.${type}`)}
              value={paging.query.type}
              onChange={(type) => paging.filter({ type })}
            />
          </Filters>
          <SmallPrint>{t('caution')}</SmallPrint>
          <PagedList paging={paging} query={entries} empty={empty}>
            {(items) => items.map((entry) => <Entry key={entry.id} entry={entry} appealOf={appealOf} />)}
          </PagedList>
        </Stack>
        <Panel icon={Download} title={t('exports.title')} text={t('exports.text')}>
          <Stack spacing="tight">
            {EXPORT_FILES.map((file) => (
              <Button key={file} asChild>
                <a href={`/api/reports/exports/${file}`} download={file}>
                  {t(`exports.${EXPORT_NAMES[file]}`)}
                </a>
              </Button>
            ))}
          </Stack>
        </Panel>
      </div>
    </Stack>
  );
}

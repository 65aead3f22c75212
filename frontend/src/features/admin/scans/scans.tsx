import { SCAN_SEARCH_WINDOW, type AdminScanQuery } from '@scamsieve/contracts/admin/overview';
import { CONTENT_TYPES, RISK_LEVELS } from '@scamsieve/contracts/scan/vocabulary';
import { ScanSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from '../../../shared/ui/field.tsx';
import { FilterField, Filters, NoMatch, Pager, SearchField } from '../../../shared/ui/list-controls.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { FRESH, useGetAdminScansQuery } from '../api.ts';
import { Aside } from '../cells.tsx';
import { ScanTable } from './scan-table.tsx';

const PAGE_SIZE = 50;

type Filter = Omit<AdminScanQuery, 'limit' | 'cursor'>;

export function Scans(): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const [filter, setFilter] = useState<Filter>({});
  /** The cursors that led here, so that the way back is known. */
  const [cursors, setCursors] = useState<string[]>([]);
  const query = useGetAdminScansQuery({ ...filter, limit: PAGE_SIZE, cursor: cursors.at(-1) }, FRESH);
  const isFiltered = Object.values(filter).some(Boolean);

  function narrow(change: Filter): void {
    setFilter({ ...filter, ...change });
    setCursors([]);
  }

  function turn(page: number): void {
    const next = query.currentData?.nextCursor;
    if (page < cursors.length) setCursors(cursors.slice(0, page));
    else if (next) setCursors([...cursors, next]);
  }

  return (
    <Panel icon={ScanSearch} title={t('tabs.scans')} text={t('scans.text')}>
      <Filters>
        <SearchField onSearch={(search) => narrow({ search })} />
        <FilterField
          label={t('scans.risk')}
          choices={RISK_LEVELS}
          nameOf={(level) => t(`translation:result.verdict.${level}`)}
          value={filter.riskLevel}
          onChange={(riskLevel) => narrow({ riskLevel })}
        />
        <FilterField
          label={t('scans.type')}
          choices={CONTENT_TYPES}
          nameOf={(type) => t(`translation:scanner.tabs.${type}`)}
          value={filter.contentType}
          onChange={(contentType) => narrow({ contentType })}
        />
        <TextField
          type="date"
          label={t('scans.until')}
          min="2000-01-01"
          max="2999-12-31"
          onChange={({ target }) => narrow({ until: target.validity.valid ? target.value : undefined })}
        />
      </Filters>
      <Loaded query={query.isError ? { ...query, data: undefined } : query}>
        {({ items, nextCursor }) => (
          <>
            {items.length > 0 && <ScanTable scans={items} />}
            {items.length === 0 && !nextCursor && (isFiltered ? <NoMatch /> : <Aside>{t('nothingYet')}</Aside>)}
            {items.length < PAGE_SIZE && nextCursor && (
              <Aside>{t('scans.partial', { value: SCAN_SEARCH_WINDOW })}</Aside>
            )}
            <Pager page={cursors.length} hasNext={nextCursor !== null} onTurn={turn} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

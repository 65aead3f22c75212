import type { User } from '@scamsieve/contracts/auth/user';
import { isPro } from '@scamsieve/contracts/billing/plans';
import type { HistoryFilter, HistoryItem } from '@scamsieve/contracts/scan/history';
import { Download, Inbox, SearchX, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { useShowUpgrade } from '../../shared/session/upgrade-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Card } from '../../shared/ui/card.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { Pager } from '../../shared/ui/list-controls.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { FRESH, useGetHistoryQuery, useGetHistorySummaryQuery } from './api.ts';
import { DeleteDialog } from './delete-dialog.tsx';
import { HistoryFilters } from './history-filters.tsx';
import styles from './history.module.css';
import { LabelsDialog } from './labels-dialog.tsx';
import { OwnListsPanel } from './own-lists-panel.tsx';
import { ScanCard } from './scan-card.tsx';
import { Summary } from './summary.tsx';

const PAGE_SIZE = 10;

function Nothing({ isNarrowed }: { isNarrowed: boolean }): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const text = isNarrowed ? t('noMatch') : t('translation:recent.emptyText');
  return (
    <Card className={styles.nothing}>
      <EmptyState icon={isNarrowed ? SearchX : Inbox} title={t('translation:recent.empty')} text={text}>
        {!isNarrowed && (
          <Button variant="primary" asChild>
            <Link to="/#scan-section">{t('translation:page.scanNow')}</Link>
          </Button>
        )}
      </EmptyState>
    </Card>
  );
}

interface HistoryScreenProps {
  user: User;
  verdictOf: (scan: HistoryItem) => ReactNode;
  /** Told of one deleted scan or, without an id, of all. */
  onDeleted: (id?: string) => void;
}

export function HistoryScreen({ user, verdictOf, onDeleted }: HistoryScreenProps): ReactNode {
  const { t } = useTranslation(['history', 'translation', 'lists']);
  const language = useLanguage();
  const showUpgrade = useShowUpgrade();
  const heading = useRef<HTMLHeadingElement>(null);
  // `cursors` leads to the shown page, one for each page after the first.
  const [{ filter, cursors }, setView] = useState<{ filter: HistoryFilter; cursors: string[] }>({
    filter: {},
    cursors: [],
  });
  const [deleting, setDeleting] = useState<{ scan?: HistoryItem }>();
  const [labelling, setLabelling] = useState<HistoryItem>();
  const page = useGetHistoryQuery({ ...filter, language, limit: PAGE_SIZE, cursor: cursors.at(-1) }, FRESH);
  const { data: summary } = useGetHistorySummaryQuery(filter, FRESH);
  const narrowing = Object.entries(filter).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const isEmpty = narrowing.length === 0 && summary?.totalScans === 0;

  // Its last scan was deleted, or lost the label.
  if (page.currentData?.items.length === 0 && cursors.length > 0) setView({ filter, cursors: cursors.slice(0, -1) });

  function turn(to: number): void {
    const next = page.currentData?.nextCursor;
    setView({ filter, cursors: (next ? [...cursors, next] : cursors).slice(0, to) });
    heading.current?.focus();
  }

  function finishDeleting(): void {
    onDeleted(deleting?.scan?.id);
    if (!deleting?.scan) setView({ filter, cursors: [] });
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <Stack spacing="page">
      <div className={styles.top}>
        <PageTitle title={t('translation:page.history')} text={t('lead')} />
        {!isEmpty && (
          <Actions>
            <Button asChild>
              <a
                href={`/api/history/export?${new URLSearchParams([...narrowing, ['language', language]]).toString()}`}
                download
              >
                <Download size={20} />
                {t('export')}
              </a>
            </Button>
            <Button aria-haspopup="dialog" onClick={() => setDeleting({})}>
              <Trash2 size={20} />
              {t('translation:recent.clear')}
            </Button>
          </Actions>
        )}
      </div>
      <Summary summary={summary} />
      <HistoryFilters
        filter={filter}
        labels={summary?.labels ?? []}
        onChange={(change) => setView((now) => ({ filter: { ...now.filter, ...change }, cursors: [] }))}
      />
      <div className={styles.columns}>
        <Stack>
          <h2 ref={heading} tabIndex={-1} aria-live="polite">
            {t('found', { total: summary?.totalScans.toLocaleString(language) ?? '–' })}
          </h2>
          {/* After a failure, the cards of the search before must not pass for the answer. */}
          <Loaded query={page.error ? { ...page, data: undefined } : page}>
            {({ items, nextCursor }) =>
              items.length === 0 ? (
                <Nothing isNarrowed={narrowing.length > 0} />
              ) : (
                <>
                  <ul className={styles.scans}>
                    {items.map((scan) => (
                      <ScanCard
                        key={scan.id}
                        scan={scan}
                        verdict={verdictOf(scan)}
                        onLabel={() => (isPro(user.role) ? setLabelling(scan) : showUpgrade('proFeature'))}
                        onDelete={() => setDeleting({ scan })}
                      />
                    ))}
                  </ul>
                  <Pager page={cursors.length} hasNext={nextCursor !== null} onTurn={turn} />
                </>
              )
            }
          </Loaded>
        </Stack>
        <OwnListsPanel user={user} />
      </div>
      {deleting && (
        <DeleteDialog scan={deleting.scan} onDeleted={finishDeleting} onClose={() => setDeleting(undefined)} />
      )}
      {labelling && (
        <LabelsDialog scan={labelling} known={summary?.labels ?? []} onClose={() => setLabelling(undefined)} />
      )}
    </Stack>
  );
}

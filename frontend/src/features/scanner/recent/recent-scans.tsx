import { ChevronDown, History, Inbox, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatAge } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { withoutBidiControls } from '../hidden-characters.ts';
import { VerdictBadge } from '../verdict-badge.tsx';
import styles from './recent-scans.module.css';
import type { RecentScan } from './recent-store.ts';

const CLOCK_TICK_MS = 30_000;

export interface RecentScansProps {
  scans: RecentScan[];
  isSaved: boolean;
  /** Replaces the words on where the list is kept. */
  note?: ReactNode;
  onOpen: (scan: RecentScan) => void;
  onClear: () => void;
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), CLOCK_TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

function Entry({ scan, now, onOpen }: { scan: RecentScan; now: number; onOpen: () => void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return (
    <button type="button" className={styles.entry} onClick={onOpen}>
      <span className={styles.content} dir="auto">
        {withoutBidiControls(scan.content)}
      </span>
      <VerdictBadge result={scan.result} />
      <span className={styles.age}>{formatAge(scan.timestamp, now, language) ?? t('recent.justNow')}</span>
    </button>
  );
}

export function RecentScans({ scans, isSaved, note, onOpen, onClear }: RecentScansProps): ReactNode {
  const { t } = useTranslation();
  const now = useNow();
  const summary = useRef<HTMLElement>(null);

  function clear(): void {
    onClear();
    summary.current?.focus();
  }

  return (
    <details className={styles.recent}>
      <summary ref={summary}>
        <History size={20} />
        {t('recent.title')}
        {scans.length > 0 && <Badge tone="neutral">{scans.length}</Badge>}
        <ChevronDown size={20} className={styles.chevron} />
      </summary>
      <div className={styles.body}>
        {scans.length === 0 ? (
          <EmptyState icon={Inbox} title={t('recent.empty')} text={t('recent.emptyText')} />
        ) : (
          <>
            <ul>
              {scans.map((scan) => (
                <li key={scan.result.id}>
                  <Entry scan={scan} now={now} onOpen={() => onOpen(scan)} />
                </li>
              ))}
            </ul>
            <div className={styles.footer}>
              {note ?? <p>{t(isSaved ? 'recent.kept' : 'recent.unsaved')}</p>}
              <Button onClick={clear}>
                <Trash2 size={20} />
                {t('recent.clear')}
              </Button>
            </div>
          </>
        )}
      </div>
    </details>
  );
}

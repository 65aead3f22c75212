import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Card } from '../../shared/ui/card.tsx';
import { AlreadyHappened } from './already-happened.tsx';
import { PrivateSwitch } from './device/private-switch.tsx';
import { usePrivateChoice } from './device/use-private-choice.ts';
import { ScanForm } from './form/scan-form.tsx';
import { QuotaStatus } from './quota-status.tsx';
import { RecentScans } from './recent/recent-scans.tsx';
import type { RecentScan } from './recent/recent-store.ts';
import { useRecentScans } from './recent/use-recent-scans.ts';
import { useRefusedScan } from './refused-scan-slice.ts';
import { ResultCard } from './result/result-card.tsx';
import type { ShownScan } from './scan-state.ts';
import styles from './scanner.module.css';
import { useScan } from './use-scan.ts';

interface ScannerProps {
  /** Stands beside the form on wide screens, and after the result on narrow ones. */
  aside: ReactNode;
  footerOf?: (scan: ShownScan) => ReactNode;
}

export function Scanner({ aside, footerOf }: ScannerProps): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const recent = useRecentScans();
  const refused = useRefusedScan();
  const [isPrivate, setPrivate] = usePrivateChoice();
  const { state, start, answer, show } = useScan(isPrivate, recent.add);

  function openRecent(scan: RecentScan): void {
    show(scan);
    toast({ title: t('recent.loaded') });
  }

  function clearRecent(): void {
    recent.clear();
    toast({ title: t('recent.cleared') });
  }

  return (
    <section id="scan-section" className={`page-width ${styles.scanner}`} tabIndex={-1}>
      <div className={styles.column}>
        <Card id="scan-tool" aria-labelledby="scan-title" tabIndex={-1}>
          <div className={styles.tool}>
            <div className={styles.heading}>
              <h2 id="scan-title">{t('scanner.title')}</h2>
              <QuotaStatus />
            </div>
            <ScanForm state={state} draft={refused} onScan={start} onClear={() => show(undefined)}>
              <PrivateSwitch isOn={isPrivate} onChange={setPrivate} />
            </ScanForm>
          </div>
          <RecentScans scans={recent.scans} isSaved={recent.isSaved} onOpen={openRecent} onClear={clearRecent} />
        </Card>
        <Suspense>{!('scan' in state) && <AlreadyHappened />}</Suspense>
      </div>
      {'scan' in state && (
        <div className={styles.result}>
          <ResultCard
            scan={state.scan}
            turn={state.turn}
            isUpdating={state.status === 'updating'}
            onAnswer={(answers) => void answer(answers)}
            footer={footerOf?.(state.scan)}
          />
        </div>
      )}
      <div className={styles.aside}>{aside}</div>
    </section>
  );
}

import { Suspense, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Card } from '../../shared/ui/card.tsx';
import { AlreadyHappened } from './already-happened.tsx';
import { PrivateSwitch } from './device/private-switch.tsx';
import { usePrivateChoice } from './device/use-private-choice.ts';
import { TryExamples } from './examples/try-examples.tsx';
import { useExamples } from './examples/use-examples.ts';
import { ScanForm } from './form/scan-form.tsx';
import { QuotaStatus } from './quota-status.tsx';
import { RecentScans, type RecentScansProps } from './recent/recent-scans.tsx';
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
  /** Lists the recent scans in place of this device's own list. */
  Recent?: ComponentType<RecentScansProps>;
}

export function Scanner({ aside, footerOf, Recent = RecentScans }: ScannerProps): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const recent = useRecentScans();
  const refused = useRefusedScan();
  const [isPrivate, setPrivate] = usePrivateChoice();
  const { state, start, answer, show } = useScan(isPrivate, recent.add);
  const showExample = useExamples(show);

  function openRecent(scan: RecentScan): void {
    show(scan);
    toast({ title: t('recent.loaded') });
  }

  function clearRecent(): void {
    recent.clear();
    // For an account the scan is now gone, and refining its result would store and charge it anew.
    if (Recent !== RecentScans) show(undefined);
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
          <Suspense>
            <Recent scans={recent.scans} isSaved={recent.isSaved} onOpen={openRecent} onClear={clearRecent} />
          </Suspense>
        </Card>
        <Suspense>
          <TryExamples onChoose={(id) => void showExample(id)} />
          {!('scan' in state) && <AlreadyHappened />}
        </Suspense>
      </div>
      {'scan' in state && (
        <div className={styles.result}>
          <ResultCard
            scan={state.scan}
            turn={state.turn}
            isUpdating={state.status === 'updating'}
            onAnswer={(answers) =>
              void (state.scan.source === 'example'
                ? showExample(state.scan.result.id, Object.values(answers)[0])
                : answer(answers))
            }
            footer={state.scan.source !== 'example' && footerOf?.(state.scan)}
          />
        </div>
      )}
      <div className={styles.aside}>{aside}</div>
    </section>
  );
}

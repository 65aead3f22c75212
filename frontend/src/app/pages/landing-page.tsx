import i18next from 'i18next';
import { Suspense, useCallback, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { Hero } from '../../features/landing/hero.tsx';
import { HeroTicker } from '../../features/live/on-demand.tsx';
import type { ShownScan } from '../../features/scanner/scan-state.ts';
import { Scanner } from '../../features/scanner/scanner.tsx';
import { useSession } from '../../shared/session/session-slice.ts';
import { optional, WhenSeen } from '../../shared/ui/on-demand.tsx';
import { useSoon } from '../../shared/ui/use-soon.ts';
import styles from './landing-page.module.css';

const ResultFooter = optional(() => import('./result-footer.tsx'));
const AccountRecent = optional(() => import('./account-recent.tsx'));
const LandingAside = optional(() => import('./landing-aside.tsx'));
const LandingSections = optional(() => import('./landing-sections.tsx'));

/** Fetched ahead, so that the steps open even if the server has gone by then. */
function prepareRecovery(): void {
  Promise.all([import('../../features/recovery/recovery-page.tsx'), i18next.loadNamespaces('recovery')]).catch(
    () => undefined,
  );
}

const footerOf = (scan: ShownScan): ReactNode => (
  <Suspense key={`${scan.result.id} ${scan.result.score}`}>
    <ResultFooter scan={scan} />
  </Suspense>
);

/** Whether the reader may soon want more than the first screen. */
function useIsInUse(): boolean {
  const [isInUse, setIsInUse] = useState(false);
  const notice = useCallback(() => setIsInUse(true), []);
  useSoon(notice);
  useEffect(() => {
    addEventListener('scroll', notice, { once: true });
    return () => removeEventListener('scroll', notice);
  }, [notice]);
  return useLocation().hash !== '' || isInUse;
}

export function LandingPage(): ReactNode {
  const { t } = useTranslation();
  const { visit, user } = useSession();
  const isInUse = useIsInUse();
  useSoon(prepareRecovery);
  const aside = (
    <WhenSeen className={styles.aside} now={isInUse}>
      <LandingAside />
    </WhenSeen>
  );
  return (
    <>
      <title>{t('page.title')}</title>
      <Hero ticker={<HeroTicker />} />
      {/* The key takes an account's text and result off the screen when it signs out. */}
      <Scanner key={visit} aside={aside} footerOf={footerOf} Recent={user ? AccountRecent : undefined} />
      <WhenSeen className={styles.sections} now={isInUse}>
        <LandingSections />
      </WhenSeen>
    </>
  );
}

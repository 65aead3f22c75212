import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { PricingSection } from '../../features/billing/pricing-section.tsx';
import { Hero } from '../../features/landing/hero.tsx';
import { HowItWorks } from '../../features/landing/how-it-works.tsx';
import { HeroTicker, MapSection } from '../../features/live/on-demand.tsx';
import { ReportSection } from '../../features/reports/report-section.tsx';
import type { ShownScan } from '../../features/scanner/scan-state.ts';
import { Scanner } from '../../features/scanner/scanner.tsx';
import { useSession } from '../../shared/session/session-slice.ts';
import { useSoon } from '../../shared/ui/use-soon.ts';

/** Fetched ahead, so that the steps open even if the server has gone by then. */
function prepareRecovery(): void {
  Promise.all([import('../../features/recovery/recovery-page.tsx'), i18next.loadNamespaces('recovery')]).catch(
    () => undefined,
  );
}

// A result must stay on the screen even when this cannot be fetched.
const ResultFooter = lazy<ComponentType<{ scan: ShownScan }>>(() =>
  import('./result-footer.tsx').catch(() => ({ default: () => null })),
);

const footerOf = (scan: ShownScan): ReactNode => (
  <Suspense key={`${scan.result.id} ${scan.result.score}`}>
    <ResultFooter scan={scan} />
  </Suspense>
);

export function LandingPage(): ReactNode {
  const { t } = useTranslation();
  const { visit } = useSession();
  useSoon(prepareRecovery);
  return (
    <>
      <title>{t('page.title')}</title>
      <Hero ticker={<HeroTicker />} />
      {/* The key takes an account's text and result off the screen when it signs out. */}
      <Scanner key={visit} aside={<HowItWorks />} footerOf={footerOf} />
      <MapSection />
      <PricingSection />
      <ReportSection />
    </>
  );
}

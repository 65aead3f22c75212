import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PricingSection } from '../../features/billing/pricing-section.tsx';
import { Hero } from '../../features/landing/hero.tsx';
import { HowItWorks } from '../../features/landing/how-it-works.tsx';
import { Scanner } from '../../features/scanner/scanner.tsx';
import { useSession } from '../../shared/session/session-slice.ts';

export function LandingPage(): ReactNode {
  const { t } = useTranslation();
  const { visit } = useSession();
  return (
    <>
      <title>{t('page.title')}</title>
      <Hero />
      {/* The key takes an account's text and result off the screen when it signs out. */}
      <Scanner key={visit} aside={<HowItWorks />} />
      <PricingSection />
    </>
  );
}

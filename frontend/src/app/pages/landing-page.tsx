import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hero } from '../../features/landing/hero.tsx';
import { HowItWorks } from '../../features/landing/how-it-works.tsx';
import { Scanner } from '../../features/scanner/scanner.tsx';

export function LandingPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <title>{t('page.title')}</title>
      <Hero />
      <Scanner aside={<HowItWorks />} />
    </>
  );
}

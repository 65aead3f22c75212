import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PricingSection } from '../../features/billing/pricing-section.tsx';
import { Accuracy } from '../../features/landing/accuracy.tsx';
import { Features } from '../../features/landing/features.tsx';
import { HowItWorks } from '../../features/landing/how-it-works.tsx';
import { Invitation } from '../../features/landing/invitation.tsx';
import { ProtectFrom } from '../../features/landing/protect-from.tsx';
import { Section } from '../../features/landing/section.tsx';
import { MapSection } from '../../features/live/on-demand.tsx';
import { ReportSection } from '../../features/reports/report-section.tsx';
import { WorkedExamples } from '../../features/scanner/examples/worked-examples.tsx';

/** All that lies below the scanner. It loads in one piece, so that an anchor in it stays where it is. */
export default function LandingSections(): ReactNode {
  const { t } = useTranslation(['landing', 'scan']);
  const sections = useRef<HTMLDivElement>(null);

  // The layout looked for the anchor before these had loaded.
  useEffect(() => {
    const anchor = document.getElementById(location.hash.slice(1));
    if (!anchor || !sections.current?.contains(anchor)) return;
    anchor.focus({ preventScroll: true });
    anchor.scrollIntoView({ behavior: 'instant' });
  }, []);

  return (
    <div ref={sections}>
      <ProtectFrom />
      <HowItWorks />
      <Features />
      <MapSection />
      <PricingSection />
      <Section id="examples" title={t('examples.title')} text={t('examples.text')} raised>
        <WorkedExamples />
        <Accuracy />
      </Section>
      <ReportSection />
      <Invitation />
    </div>
  );
}

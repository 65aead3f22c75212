import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { useAccuracy } from '../../../shared/site/accuracy.ts';
import { InfoPage, Invitation } from '../parts/info-page.tsx';
import { Limits, Section, Steps, Tiles } from '../parts/sections.tsx';

export default function EnginePage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, accuracy, steps, limits } = t('engine', { returnObjects: true, ...useAccuracy() });
  return (
    <InfoPage icon={ScanSearch} title={t('translation:footer.pages.engine')} lead={lead}>
      <Section title={accuracy.title} text={accuracy.text}>
        <Tiles>
          {Object.entries(accuracy.items).map(([type, { title, text }]) => (
            <li key={type}>
              <h3>
                <Trans defaults={title} components={{ b: <b /> }} />
              </h3>
              <p>{text}</p>
            </li>
          ))}
        </Tiles>
      </Section>
      <Steps {...steps} />
      <Limits {...limits} />
      <Invitation />
    </InfoPage>
  );
}

import type { Detection } from '@scamsieve/contracts/live/picture';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatAge } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { countryName } from './country-name.ts';

const CLOCK_MS = 20_000;

export function DetectionLine({ detection }: { detection: Detection }): ReactNode {
  const { at, scamKind, brand, country } = detection;
  const { t } = useTranslation();
  const language = useLanguage();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), CLOCK_MS);
    return () => clearInterval(clock);
  }, []);
  const age = formatAge(Date.parse(at), now, language) ?? t('recent.justNow');
  return (
    <>
      <strong>{t(scamKind ? `scamKinds.${scamKind}` : 'result.verdict.high')}</strong>
      {[brand, country && countryName(country, language), age].filter(Boolean).map((detail, index) => (
        <span key={index}>
          {' · '}
          <bdi>{detail}</bdi>
        </span>
      ))}
    </>
  );
}

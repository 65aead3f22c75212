import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { RISK_LOOKS } from '../risk-looks.ts';
import { ResultText } from './result-text.tsx';
import { verdictName } from './verdict-name.ts';
import styles from './verdict.module.css';

export function Verdict({ result, headingId }: { result: ScanResult; headingId: string }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const analysisId = useId();
  const banner = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const { Icon, tone } = RISK_LOOKS[result.riskLevel];
  const facts = [
    { name: t('result.confidence'), value: formatPercent(result.confidence, language) },
    { name: t('result.scamType'), value: result.scamType && t(`scamTypes.${result.scamType}`) },
    { name: t('result.scamKind'), value: result.scamKind && t(`scamKinds.${result.scamKind}`) },
  ].filter(({ value }) => value);

  // Focus makes screen readers say the verdict, and its description says why.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    banner.current?.scrollIntoView();
  }, []);

  return (
    <div ref={banner} className={styles.verdict} data-tone={tone}>
      <span className={styles.icon}>
        <Icon size={36} />
      </span>
      <h2 ref={heading} id={headingId} tabIndex={-1} aria-describedby={analysisId}>
        <span className={styles.risk}>{t(`result.risk.${result.riskLevel}`)}</span>{' '}
        {t(`result.verdict.${verdictName(result)}`)}
      </h2>
      <p id={analysisId} className={styles.analysis}>
        <ResultText>{result.analysis}</ResultText>
      </p>
      <dl className={styles.facts}>
        {facts.map(({ name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

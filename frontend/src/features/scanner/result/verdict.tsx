import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { verdictLooks } from '../verdict-looks.ts';
import { ResultText } from './result-text.tsx';
import styles from './verdict.module.css';

export function Verdict({ result, headingId }: { result: ScanResult; headingId: string }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const analysisId = useId();
  const banner = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const { name: verdict, Icon, tone } = verdictLooks(result);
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
      <div className={styles.headline}>
        <Icon />
        <h2 ref={heading} id={headingId} tabIndex={-1} aria-describedby={analysisId}>
          {t(`result.verdict.${verdict}`)}
        </h2>
        <p id={analysisId}>
          <ResultText>{result.analysis}</ResultText>
        </p>
      </div>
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

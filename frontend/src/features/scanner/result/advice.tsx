import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './advice.module.css';
import { ResultText } from './result-text.tsx';

export function Advice({ result }: { result: Pick<ScanResult, 'recommendation' | 'nextSteps'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.advice}>
      <h3>{t('result.advice')}</h3>
      <p>
        <ResultText>{result.recommendation}</ResultText>
      </p>
      {result.nextSteps.length > 0 && (
        <ol>
          {result.nextSteps.map((step) => (
            <li key={step}>
              <ResultText>{step}</ResultText>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

import type { Example } from '@scamsieve/contracts/scan/examples';
import { Check, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Quote } from '../../../shared/ui/quote.tsx';
import { Waiting } from '../../../shared/ui/waiting.tsx';
import { useGetExamplesQuery } from '../api.ts';
import { ResultLanguage, ResultText } from '../result/result-text.tsx';
import { VerdictBadge } from '../verdict-badge.tsx';
import styles from './examples.module.css';

const MOST_REASONS = 3;

function WorkedExample({ name, content, result }: Example): ReactNode {
  const { t } = useTranslation('scan');
  const isFlagged = result.riskLevel !== 'low';
  const Icon = isFlagged ? Flag : Check;
  const reassurances = result.signals.filter(({ tone }) => tone === 'reassuring').map(({ message }) => message);
  const reasons = isFlagged ? result.redFlags : [result.analysis, ...new Set(reassurances)];
  return (
    <li className={styles.example}>
      <h3>{t(`examples.${name}`)}</h3>
      <Quote>{content}</Quote>
      <VerdictBadge result={result} />
      <ResultLanguage value={result.language}>
        <ul data-tone={isFlagged ? 'danger' : 'calm'}>
          {reasons.slice(0, MOST_REASONS).map((reason) => (
            <li key={reason}>
              <Icon size={18} />
              <ResultText>{reason}</ResultText>
            </li>
          ))}
        </ul>
      </ResultLanguage>
    </li>
  );
}

/** The example messages, with the verdicts that the server's engine gives them. */
export function WorkedExamples(): ReactNode {
  const { t } = useTranslation();
  const { data, isError } = useGetExamplesQuery({ language: useLanguage() });
  if (!data && isError) return <p>{t('problems.service_unavailable')}</p>;
  return (
    <div className={styles.place}>
      {data ? (
        <ul className={styles.worked}>
          {data.items.map(
            (example) => example.result.contentType === 'message' && <WorkedExample key={example.name} {...example} />,
          )}
        </ul>
      ) : (
        <Waiting />
      )}
    </div>
  );
}

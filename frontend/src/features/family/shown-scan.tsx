import type { Question } from '@scamsieve/contracts/family/family';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../shared/ui/badge.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import styles from './family.module.css';

const TONES = { high: 'danger', medium: 'caution', low: 'info', undecided: 'info' } as const;

/** All that a guardian sees of a result. The asker is shown the same before sending it. */
export function ShownScan({ scan: { content, result } }: Pick<Question, 'scan'>): ReactNode {
  const { t } = useTranslation();
  const verdict = result.undecided ? 'undecided' : result.riskLevel;
  return (
    <Stack spacing="tight">
      <Quote>{content}</Quote>
      <p>
        <Badge tone={TONES[verdict]}>{t(`result.verdict.${verdict}`)}</Badge>{' '}
        <bdi lang={result.language}>{result.analysis}</bdi>
      </p>
      <ul className={styles.reasons} lang={result.language} dir="auto">
        {result.redFlags.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </Stack>
  );
}

import type { HistorySummary } from '@scamsieve/contracts/scan/history';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import styles from './history.module.css';

const LEVELS = [
  { level: 'high', tone: 'danger' },
  { level: 'medium', tone: 'caution' },
  { level: 'low', tone: 'calm' },
] as const;

/** Shows dashes until `summary` is known, so that nothing below it moves. */
export function Summary({ summary }: { summary: HistorySummary | undefined }): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const language = useLanguage();
  const average = summary?.averageConfidence;
  return (
    <dl className={styles.summary}>
      {LEVELS.map(({ level, tone }) => (
        <div key={level} data-tone={summary?.[`${level}Risk`] ? tone : 'neutral'}>
          <dt>{t(`translation:result.verdict.${level}`)}</dt>
          <dd>{summary?.[`${level}Risk`].toLocaleString(language) ?? '–'}</dd>
        </div>
      ))}
      <div data-tone="info">
        <dt>{t('averageConfidence')}</dt>
        <dd>{typeof average === 'number' ? formatPercent(average, language) : '–'}</dd>
      </div>
    </dl>
  );
}

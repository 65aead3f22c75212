import type { HistorySummary } from '@scamsieve/contracts/scan/history';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Figures } from '../../shared/charts/figures.tsx';
import { formatPercent } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';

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
  const counts = LEVELS.map(({ level, tone }) => ({
    name: t(`translation:result.verdict.${level}`),
    value: summary?.[`${level}Risk`],
    tone,
  }));
  const confidence = typeof average === 'number' ? formatPercent(average, language) : undefined;
  return <Figures figures={[...counts, { name: t('averageConfidence'), value: confidence }]} />;
}

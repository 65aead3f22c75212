import type { Daily } from '@scamsieve/contracts/live/picture';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ColumnChart } from './column-chart.tsx';

/** From the ground up: the level that matters most is the easiest to compare. */
const LEVELS = ['high', 'medium', 'low'] as const;

/** Scans by day, stacked by risk. */
export function DailyChart({ label, daily }: { label: string; daily: Daily }): ReactNode {
  const { t } = useTranslation();
  const series = LEVELS.map((key) => ({ key, title: t(`result.verdict.${key}`) }));
  return <ColumnChart label={label} daily={daily} series={series} />;
}

import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Figures } from '../../shared/charts/figures.tsx';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { FRESH, useGetStatisticsQuery } from './api.ts';

const FIGURES = [
  { field: 'totalScans', name: 'statistics.total', tone: 'info' },
  { field: 'highRisk', name: 'result.verdict.high', tone: 'danger' },
  { field: 'mediumRisk', name: 'result.verdict.medium', tone: 'caution' },
  { field: 'lowRisk', name: 'result.verdict.low', tone: 'calm' },
] as const;

export function StatisticsPanel(): ReactNode {
  const { t } = useTranslation();
  const statistics = useGetStatisticsQuery(undefined, FRESH);
  return (
    <Panel id="statistics" icon={ChartColumn} title={t('statistics.title')}>
      <Loaded query={statistics}>
        {(counts) => (
          <Figures figures={FIGURES.map(({ field, name, tone }) => ({ name: t(name), value: counts[field], tone }))} />
        )}
      </Loaded>
      <Actions>
        <Button asChild>
          <Link to="/history">{t('page.history')}</Link>
        </Button>
      </Actions>
    </Panel>
  );
}

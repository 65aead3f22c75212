import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { FRESH, useGetStatisticsQuery } from './api.ts';
import styles from './profile.module.css';

const FIGURES = [
  { field: 'totalScans', name: 'statistics.total', tone: 'info' },
  { field: 'highRisk', name: 'result.verdict.high', tone: 'danger' },
  { field: 'mediumRisk', name: 'result.verdict.medium', tone: 'caution' },
  { field: 'lowRisk', name: 'result.verdict.low', tone: 'calm' },
] as const;

export function StatisticsPanel(): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const statistics = useGetStatisticsQuery(undefined, FRESH);
  return (
    <Panel id="statistics" icon={ChartColumn} title={t('statistics.title')}>
      <Loaded query={statistics}>
        {(counts) => (
          <dl className={styles.figures}>
            {FIGURES.map(({ field, name, tone }) => (
              <div key={field} data-tone={counts[field] > 0 ? tone : 'neutral'}>
                <dt>{t(name)}</dt>
                <dd>{counts[field].toLocaleString(language)}</dd>
              </div>
            ))}
          </dl>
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

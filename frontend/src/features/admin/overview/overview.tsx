import type { AdminStats } from '@scamsieve/contracts/admin/overview';
import { ChartColumn, OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DailyChart } from '../../../shared/charts/daily-chart.tsx';
import { Figures, type Figure } from '../../../shared/charts/figures.tsx';
import { formatPercent } from '../../../shared/i18n/format.ts';
import { useLanguage } from '../../../shared/i18n/i18n.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Stack } from '../../../shared/ui/stack.tsx';
import { Loaded } from '../../../shared/ui/waiting.tsx';
import { KEPT_FRESH, useGetAdminStatsQuery } from '../api.ts';
import { Aside, Time } from '../cells.tsx';
import styles from '../dashboard.module.css';
import { FeedbackPanel } from './feedback-panel.tsx';

const EXCERPT_LENGTH = 50;

function shorten(text: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…` : text;
}

function KeyFigures({ stats }: { stats: AdminStats }): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const { totalScans, highRiskDetections, activeUsers, reportsThisWeek, pendingCampaigns, openAppeals } = stats;
  const share = formatPercent(totalScans && highRiskDetections / totalScans, useLanguage());
  const reportsNote =
    reportsThisWeek === null ? (
      t('health.down')
    ) : (
      <>
        {t('overview.thisWeek', { value: reportsThisWeek })}
        <br />
        <Link to="/admin/reports">
          {t('overview.waiting', { value: (pendingCampaigns ?? 0) + (openAppeals ?? 0) })}
        </Link>
      </>
    );
  const figures: Figure[] = [
    {
      name: t('translation:statistics.total'),
      value: totalScans,
      note: t('overview.thisWeek', { value: stats.scansThisWeek }),
    },
    { name: t('overview.highRisk'), value: highRiskDetections, note: t('overview.ofScans', { share }) },
    { name: t('overview.active'), value: activeUsers.month, note: t('overview.activeText', activeUsers) },
    { name: t('tabs.reports'), value: stats.totalReports, note: reportsNote },
  ];
  return <Figures figures={figures} />;
}

export function Overview(): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const query = useGetAdminStatsQuery(undefined, KEPT_FRESH);
  return (
    <Loaded query={query}>
      {(stats) => (
        <Stack>
          <KeyFigures stats={stats} />
          <Panel icon={ChartColumn} title={t('overview.byDay')}>
            <DailyChart label={t('overview.byDay')} daily={stats.daily} />
          </Panel>
          <div className={styles.pair}>
            <Panel icon={OctagonAlert} title={t('overview.recent')}>
              {stats.recentHighRisk.length === 0 && <Aside>{t('nothingYet')}</Aside>}
              <ul className={styles.lines}>
                {stats.recentHighRisk.map(({ id, content, scamKind, createdAt }) => (
                  <li key={id}>
                    <bdi>{shorten(content)}</bdi>
                    <Aside>
                      {scamKind && `${t(`translation:scamKinds.${scamKind}`)} · `}
                      <Time value={createdAt} />
                    </Aside>
                  </li>
                ))}
              </ul>
            </Panel>
            <FeedbackPanel tally={stats.feedback} />
          </div>
        </Stack>
      )}
    </Loaded>
  );
}

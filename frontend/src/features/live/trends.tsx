import type { Ranking, Trends } from '@scamsieve/contracts/live/picture';
import { CONTENT_TYPES, SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { Building2, ChartColumn, Globe, MessagesSquare, Shapes, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars } from '../../shared/charts/bars.tsx';
import { DailyChart } from '../../shared/charts/daily-chart.tsx';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import { countryName } from './country-name.ts';
import styles from './live.module.css';

interface RankingPanelProps {
  icon: LucideIcon;
  title: string;
  ranking: Ranking;
  nameOf?: (name: string) => string;
}

function RankingPanel({ icon, title, ranking, nameOf = String }: RankingPanelProps): ReactNode {
  const { t } = useTranslation('live');
  const language = useLanguage();
  const most = ranking[0]?.count ?? 1;
  const bars = ranking.map(({ name, count }) => ({
    name: nameOf(name),
    share: count / most,
    figure: count.toLocaleString(language),
  }));
  return (
    <Panel icon={icon} title={title}>
      {bars.length > 0 ? <Bars bars={bars} /> : <p className={styles.soft}>{t('noneInPeriod')}</p>}
    </Panel>
  );
}

export function TrendCharts({ trends }: { trends: Trends }): ReactNode {
  const { t } = useTranslation(['live', 'translation']);
  const language = useLanguage();
  function kindName(name: string): string {
    const kind = SCAM_KINDS.find((known) => known === name);
    return kind ? t(`translation:scamKinds.${kind}`) : name;
  }
  function typeName(name: string): string {
    const type = CONTENT_TYPES.find((known) => known === name);
    return type ? t(`translation:scanner.tabs.${type}`) : name;
  }
  return (
    <>
      <Panel icon={ChartColumn} title={t('byDay')}>
        <DailyChart label={t('byDay')} daily={trends.daily} />
      </Panel>
      <div className={styles.pairs}>
        <RankingPanel icon={Shapes} title={t('kinds')} ranking={trends.kinds} nameOf={kindName} />
        <RankingPanel icon={Building2} title={t('brands')} ranking={trends.brands} />
        <RankingPanel
          icon={Globe}
          title={t('countries')}
          ranking={trends.countries}
          nameOf={(code) => countryName(code, language)}
        />
        <RankingPanel icon={MessagesSquare} title={t('types')} ranking={trends.contentTypes} nameOf={typeName} />
      </div>
    </>
  );
}

import { TREND_PERIODS } from '@scamsieve/contracts/live/periods';
import { Radar } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { SelectField } from '../../shared/ui/field.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Loaded } from '../../shared/ui/waiting.tsx';
import { useGetTrendsQuery } from './api.ts';
import { DetectionLine } from './detection.tsx';
import LiveMap from './live-map.tsx';
import styles from './live.module.css';
import { TrendCharts } from './trends.tsx';
import { useLivePicture } from './use-live-picture.ts';

const REFRESH = { refetchOnMountOrArgChange: true, pollingInterval: 60_000 };

export default function ThreatIntelligencePage(): ReactNode {
  const { t } = useTranslation(['live', 'lists', 'translation']);
  const lengths = new Intl.NumberFormat(useLanguage(), { style: 'unit', unit: 'day', unitDisplay: 'long' });
  const [days, setDays] = useState(30);
  const trends = useGetTrendsQuery(days, REFRESH);
  const latest = useLivePicture().picture?.latest;
  return (
    <Stack spacing="page">
      <div className={styles.heading}>
        <PageTitle title={t('translation:footer.trends')} text={t('text')} />
        <SelectField label={t('period')} value={days} onChange={({ target }) => setDays(Number(target.value))}>
          {TREND_PERIODS.map((period) => (
            <option key={period} value={period}>
              {lengths.format(period)}
            </option>
          ))}
        </SelectField>
      </div>
      <Loaded query={{ ...trends, data: trends.isError ? trends.currentData : trends.data }}>
        {(data) => <TrendCharts trends={data} />}
      </Loaded>
      {latest && (
        <Panel icon={Radar} title={t('latest')}>
          {latest.length === 0 ? (
            <p className={styles.soft}>{t('none')}</p>
          ) : (
            <ul className={styles.latest}>
              {latest.map((detection, index) => (
                <li key={index}>
                  <DetectionLine detection={detection} />
                </li>
              ))}
            </ul>
          )}
        </Panel>
      )}
      <section className={styles.inPage} aria-labelledby="map-title">
        <h2 id="map-title">{t('translation:page.map')}</h2>
        <LiveMap />
      </section>
    </Stack>
  );
}

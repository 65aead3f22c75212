import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { optional, WhenSeen } from '../../shared/ui/on-demand.tsx';
import styles from './live.module.css';

const Ticker = optional(() => import('./ticker.tsx'));
const LiveMap = optional(() => import('./live-map.tsx'));

export function HeroTicker(): ReactNode {
  return (
    <WhenSeen className={styles.tickerPlace}>
      <Ticker />
    </WhenSeen>
  );
}

export function MapSection(): ReactNode {
  const { t } = useTranslation();
  return (
    <section id="cyber-map" className={styles.section} aria-labelledby="map-title" tabIndex={-1}>
      <div className="page-width">
        <h2 id="map-title">{t('page.map')}</h2>
        <WhenSeen className={styles.mapPlace}>
          <LiveMap />
        </WhenSeen>
      </div>
    </section>
  );
}

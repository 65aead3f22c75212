import { lazy, Suspense, useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './live.module.css';

/** The scanner must outlive a download that fails, so these parts are then left out. */
const optional = (load: () => Promise<{ default: ComponentType }>): ComponentType =>
  lazy(() => load().catch(() => ({ default: () => null })));

const Ticker = optional(() => import('./ticker.tsx'));
const LiveMap = optional(() => import('./live-map.tsx'));

/** Keeps a part's place, and loads it when that comes into view. */
function WhenSeen({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [isSeen, setIsSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setIsSeen(true);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={place} className={className}>
      <Suspense>{isSeen && children}</Suspense>
    </div>
  );
}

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

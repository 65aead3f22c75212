import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DetectionLine } from './detection.tsx';
import styles from './live.module.css';
import { useLivePicture } from './use-live-picture.ts';

/** Neither scrolls nor speaks up: the reader came to check a message. */
export default function Ticker(): ReactNode {
  const { t } = useTranslation('live');
  const { picture, isCut } = useLivePicture();
  if (!picture) return null;
  const [latest] = picture.latest;
  return (
    <div className={styles.ticker} role="group" aria-label={t('latest')} data-live={!isCut}>
      <p>
        {latest ? (
          <>
            {t('lastCaught')} <DetectionLine detection={latest} />
          </>
        ) : (
          t('none')
        )}
      </p>
      <Link to="/#cyber-map">{t('today', { scans: picture.scansToday, threats: picture.threatsToday })}</Link>
    </div>
  );
}

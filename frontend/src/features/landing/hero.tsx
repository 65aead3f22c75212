import { ArrowDown, Highlighter, Link2Off, LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import styles from './hero.module.css';

const FEATURES = [
  { name: 'evidence', Icon: Highlighter },
  { name: 'links', Icon: Link2Off },
  { name: 'privacy', Icon: LockKeyhole },
] as const;

export function Hero({ ticker }: { ticker: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.hero}>
      <div className={`page-width ${styles.columns}`}>
        <div className={styles.pitch}>
          <h1>{t('hero.title')}</h1>
          <p>{t('hero.lead')}</p>
          <Button variant="inverse" size="large" asChild>
            <Link to="/#scan-section">
              {t('page.scanNow')}
              <ArrowDown size={22} />
            </Link>
          </Button>
        </div>
        <ul className={styles.features}>
          {FEATURES.map(({ name, Icon }) => (
            <li key={name}>
              <Icon />
              <div>
                <strong>{t(`hero.${name}.title`)}</strong>
                <p>{t(`hero.${name}.text`)}</p>
              </div>
            </li>
          ))}
        </ul>
        {ticker}
      </div>
    </div>
  );
}

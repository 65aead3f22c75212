import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useAccuracy } from '../../shared/site/accuracy.ts';
import styles from './sections.module.css';

const FIGURES = [
  ['messagesCaught', 'message.caught'],
  ['messageFalseAlarms', 'message.falseAlarms'],
  ['linksCaught', 'link.caught'],
  ['linkFalseAlarms', 'link.falseAlarms'],
] as const;

export function Accuracy(): ReactNode {
  const { t } = useTranslation('landing');
  const accuracy = useAccuracy();
  return (
    <div className={styles.accuracy}>
      <h3>{t('accuracy.title')}</h3>
      <ul>
        {FIGURES.map(([figure, name]) => (
          <li key={figure}>
            <strong>{accuracy[figure]}</strong> {t(`accuracy.${name}`)}
          </li>
        ))}
      </ul>
      <p>
        {t('accuracy.text')} <Link to="/ai-scan-engine">{t('accuracy.method')}</Link>
      </p>
    </div>
  );
}

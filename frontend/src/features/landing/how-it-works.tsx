import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './how-it-works.module.css';

const STEPS = ['paste', 'score', 'advice'] as const;

export function HowItWorks(): ReactNode {
  const { t } = useTranslation();
  return (
    <section id="how" className={styles.how} aria-labelledby="how-title" tabIndex={-1}>
      <h2 id="how-title">{t('how.title')}</h2>
      <ol>
        {STEPS.map((step) => (
          <li key={step}>
            <h3>{t(`how.${step}.title`)}</h3>
            <p>{t(`how.${step}.text`)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

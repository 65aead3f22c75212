import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from './section.tsx';
import styles from './sections.module.css';

const STEPS = ['paste', 'score', 'advice'] as const;

export function HowItWorks(): ReactNode {
  const { t } = useTranslation(['landing', 'translation']);
  return (
    <Section id="how" title={t('translation:how.title')}>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step}>
            <h3>{t(`how.${step}.title`)}</h3>
            <p>{t(`how.${step}.text`)}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

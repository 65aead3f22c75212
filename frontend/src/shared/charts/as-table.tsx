import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SummaryLink } from '../ui/disclosure.tsx';
import styles from './charts.module.css';

/** Holds a picture's figures, for those who cannot see it or want them exactly. */
export function AsTable({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('lists');
  return (
    <details className={styles.asTable}>
      <SummaryLink>{t('asTable')}</SummaryLink>
      {children}
    </details>
  );
}

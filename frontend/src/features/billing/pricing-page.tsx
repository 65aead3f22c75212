import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import styles from './plans.module.css';
import { Plans } from './plans.tsx';

export default function PricingPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={`page-width ${styles.page}`}>
      <PageTitle centred title={t('plans.title')} text={t('plans.lead')} />
      <Plans Heading="h2" />
    </div>
  );
}

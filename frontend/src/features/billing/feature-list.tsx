import { PAID_PLANS } from '@scamsieve/contracts/billing/plans';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './plans.module.css';

export function FeatureList({ included }: { included: string[] }): ReactNode {
  return (
    <div className={styles.features}>
      <ul>
        {included.map((feature) => (
          <li key={feature}>
            <Check size={20} />
            {feature}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ProFeatures({
  devices = PAID_PLANS.pro.devices,
  more = [],
}: {
  devices?: number;
  more?: string[];
}): ReactNode {
  const { t } = useTranslation();
  return (
    <FeatureList
      included={[
        t('quota.unlimited'),
        t('plans.protection', { devices }),
        t('plans.checkUp'),
        t('alerts.email'),
        t('plans.weeklyReports'),
        t('plans.ownLists'),
        t('plans.apiKeys'),
        t('plans.batch'),
        t('plans.prioritySupport'),
        ...more,
      ]}
    />
  );
}

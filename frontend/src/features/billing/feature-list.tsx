import { PAID_PLANS, type PaidPlan } from '@scamsieve/contracts/billing/plans';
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

export function ProFeatures({ plan = 'pro' }: { plan?: PaidPlan }): ReactNode {
  const { t } = useTranslation();
  const { people, devices } = PAID_PLANS[plan];
  const forFamilies = [t('plans.seats', { people }), t('plans.guardians'), t('plans.dashboard')];
  return (
    <FeatureList
      included={[
        ...(plan === 'family' ? forFamilies : []),
        t('quota.unlimited'),
        t('plans.protection', { devices }),
        t('plans.checkUp'),
        t('alerts.email'),
        t('plans.weeklyReports'),
        t('plans.ownLists'),
        t('plans.apiKeys'),
        t('plans.batch'),
        t('plans.prioritySupport'),
      ]}
    />
  );
}

import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './plans.module.css';

/** `planned` is not built yet, and must never read as included. */
export function FeatureList({ included, planned = [] }: { included: string[]; planned?: string[] }): ReactNode {
  const { t } = useTranslation();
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
      {planned.length > 0 && (
        <div className={styles.planned}>
          <strong>{t('plans.notYet')}</strong>
          <ul>
            {planned.map((feature) => (
              <li key={feature}>
                <Clock size={18} />
                {feature}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

export function ProFeatures({ more = [], planned }: { more?: string[]; planned?: string[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <FeatureList
      included={[
        t('quota.unlimited'),
        t('alerts.email'),
        t('plans.weeklyReports'),
        t('plans.ownLists'),
        t('plans.apiKeys'),
        t('plans.batch'),
        t('plans.prioritySupport'),
        ...more,
      ]}
      planned={planned}
    />
  );
}

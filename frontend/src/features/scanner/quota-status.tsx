import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../shared/ui/badge.tsx';
import { useGetQuotaQuery } from './api.ts';
import styles from './quota-status.module.css';

/** Stays blank until the server has said: it does the counting, and a guess could be wrong. */
export function QuotaStatus(): ReactNode {
  const { t } = useTranslation();
  const { data: quota } = useGetQuotaQuery(undefined);
  return (
    <p className={styles.quota}>
      {quota && (
        <>
          <Badge tone="info">{t(`quota.role.${quota.role}`)}</Badge>
          <span>{quota.remaining === null ? t('quota.unlimited') : t('quota.left', { count: quota.remaining })}</span>
        </>
      )}
    </p>
  );
}

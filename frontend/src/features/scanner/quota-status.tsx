import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGetQuotaQuery } from '../../shared/session/api.ts';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { Badge } from '../../shared/ui/badge.tsx';
import { Button } from '../../shared/ui/button.tsx';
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
          {quota.role === 'guest' && (
            <Button variant="link" asChild>
              <LoginLink from="/#scan-section">{t('page.login')}</LoginLink>
            </Button>
          )}
          {quota.role === 'free' && (
            <Button variant="link" asChild>
              {/* A new tab, so that the pasted text stays. */}
              <a href="/pricing" target="_blank" rel="noreferrer">
                {t('plans.view')}
              </a>
            </Button>
          )}
        </>
      )}
    </p>
  );
}

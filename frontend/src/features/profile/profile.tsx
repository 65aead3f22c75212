import type { User } from '@scamsieve/contracts/auth/user';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDate } from '../../shared/i18n/format.ts';
import { useLanguage } from '../../shared/i18n/i18n.ts';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { AlertsPanel } from './alerts-panel.tsx';
import { ApiKeysPanel } from './api-keys-panel.tsx';
import { DangerPanel } from './danger-panel.tsx';
import { DetailsPanel } from './details-panel.tsx';
import { FactorsPanel } from './factors/factors-panel.tsx';
import { PrivacyPanel } from './privacy-panel.tsx';
import styles from './profile.module.css';
import { SecurityPanel } from './security-panel.tsx';
import { SessionsPanel } from './sessions-panel.tsx';
import { StatisticsPanel } from './statistics-panel.tsx';

const CONTENTS = [
  ['details', 'profile.details'],
  ['plan', 'billing.title'],
  ['statistics', 'statistics.title'],
  ['security', 'security.title'],
  ['factors', 'factors.title'],
  ['sessions', 'sessions.title'],
  ['devices', 'page.browserExtension'],
  ['alerts', 'alerts.title'],
  ['api-keys', 'apiKeys.title'],
  ['privacy', 'privacy.title'],
  ['danger', 'danger.title'],
] as const;

type OtherFeaturesPanels = Record<'plan' | 'devices' | 'alerts' | 'shares', ReactNode>;

export function Profile({ user, plan, devices, alerts, shares }: { user: User } & OtherFeaturesPanels): ReactNode {
  const { t } = useTranslation();
  const since = formatDate(user.createdAt, useLanguage());
  return (
    <div className={`page-width ${styles.page}`}>
      <PageTitle title={t('page.profile')} text={t('profile.since', { date: since })} />
      <nav className={styles.contents} aria-label={t('page.profile')}>
        {CONTENTS.map(([id, name]) => (
          <Link key={id} to={`#${id}`} replace>
            {t(name)}
          </Link>
        ))}
      </nav>
      <div className={styles.panels}>
        <DetailsPanel user={user} />
        {plan}
        <StatisticsPanel />
        <SecurityPanel user={user} />
        <FactorsPanel user={user} />
        <SessionsPanel />
        {devices}
        <AlertsPanel user={user}>{alerts}</AlertsPanel>
        <ApiKeysPanel user={user} />
        {shares}
        <PrivacyPanel />
        <DangerPanel user={user} />
      </div>
    </div>
  );
}

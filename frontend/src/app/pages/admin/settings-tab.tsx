import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sections, type Section } from '../../../features/admin/sections.tsx';
import { AuditPanel } from '../../../features/admin/settings/audit-panel.tsx';
import { BrandingPanel } from '../../../features/admin/settings/branding-panel.tsx';
import { DeliveriesPanel } from '../../../features/admin/settings/deliveries-panel.tsx';
import { HealthPanel } from '../../../features/admin/settings/health-panel.tsx';
import { QuotasPanel } from '../../../features/admin/settings/quotas-panel.tsx';
import { UsersPanel } from '../../../features/admin/settings/users-panel.tsx';
import { PartnersPanel } from '../../../features/affiliate/admin/partners-panel.tsx';
import { UsagePanel } from '../../../features/consent/usage-panel.tsx';
import { FeedsPanel } from '../../../features/moderation/feeds/feeds-panel.tsx';
import { ListingsPanel } from '../../../features/moderation/listings-panel.tsx';

export function SettingsTab(): ReactNode {
  const { t } = useTranslation(['admin', 'moderation', 'partners', 'cookies', 'deliveries']);
  const sections: Section[] = [
    { id: 'users', title: t('users.title'), panel: <UsersPanel /> },
    { id: 'quotas', title: t('quotas.title'), panel: <QuotasPanel /> },
    { id: 'feeds', title: t('moderation:feeds.title'), panel: <FeedsPanel /> },
    { id: 'lists', title: t('moderation:listings.title'), panel: <ListingsPanel /> },
    { id: 'affiliates', title: t('partners:title'), panel: <PartnersPanel /> },
    { id: 'usage', title: t('cookies:analytics'), panel: <UsagePanel /> },
    { id: 'branding', title: t('branding.title'), panel: <BrandingPanel /> },
    { id: 'health', title: t('health.title'), panel: <HealthPanel /> },
    { id: 'deliveries', title: t('deliveries:title'), panel: <DeliveriesPanel /> },
    { id: 'audit', title: t('audit.title'), panel: <AuditPanel /> },
  ];
  return <Sections label={t('tabs.settings')} sections={sections} />;
}

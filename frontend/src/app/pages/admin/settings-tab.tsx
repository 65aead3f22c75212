import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sections, type Section } from '../../../features/admin/sections.tsx';
import { FeedsPanel } from '../../../features/moderation/feeds/feeds-panel.tsx';
import { ListingsPanel } from '../../../features/moderation/listings-panel.tsx';

export function SettingsTab(): ReactNode {
  const { t } = useTranslation(['admin', 'moderation']);
  const sections: Section[] = [
    { id: 'feeds', title: t('moderation:feeds.title'), panel: <FeedsPanel /> },
    { id: 'lists', title: t('moderation:listings.title'), panel: <ListingsPanel /> },
  ];
  return <Sections label={t('tabs.settings')} sections={sections} />;
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sections, type Section } from '../../../features/admin/sections.tsx';

export function ReportsTab(): ReactNode {
  const { t } = useTranslation('admin');
  const sections: Section[] = [];
  return <Sections label={t('tabs.reports')} sections={sections} />;
}

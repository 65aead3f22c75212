import { BriefcaseBusiness, Flag, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InfoPage } from '../parts/info-page.tsx';
import { Cards } from '../parts/sections.tsx';

export default function CareersPage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, ways } = t('careers', { returnObjects: true });
  const links = {
    report: { to: '/report', label: t('translation:report.title') },
    mistakes: { to: '/contact', label: t('translation:footer.pages.contact') },
  };
  return (
    <InfoPage icon={BriefcaseBusiness} title={t('translation:footer.pages.careers')} lead={lead}>
      <Cards {...ways} icons={{ report: Flag, mistakes: MessageSquareText }} links={links} />
    </InfoPage>
  );
}

import { Braces, Building2, Server, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BandLink, InfoPage } from '../parts/info-page.tsx';
import { Cards } from '../parts/sections.tsx';

export default function EnterprisePage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, features } = t('enterprise', { returnObjects: true });
  return (
    <InfoPage
      icon={Building2}
      title={t('translation:footer.pages.enterprise')}
      lead={lead}
      actions={<BandLink to="/contact">{t('translation:footer.pages.contact')}</BandLink>}
    >
      <Cards
        {...features}
        icons={{ host: Server, api: Braces, control: SlidersHorizontal }}
        links={{ api: { to: '/api-documentation', label: t('translation:footer.pages.api') } }}
      />
    </InfoPage>
  );
}

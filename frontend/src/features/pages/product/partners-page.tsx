import { Handshake, ListX, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InfoPage } from '../parts/info-page.tsx';
import { Cards } from '../parts/sections.tsx';

export default function PartnersPage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, ways } = t('partners', { returnObjects: true });
  const links = {
    affiliate: { to: '/affiliate', label: t('translation:footer.pages.affiliate') },
    lists: { to: '/scam-database', label: t('translation:footer.database') },
  };
  return (
    <InfoPage icon={Handshake} title={t('translation:footer.pages.partners')} lead={lead}>
      <Cards {...ways} icons={{ affiliate: Megaphone, lists: ListX }} links={links} />
    </InfoPage>
  );
}

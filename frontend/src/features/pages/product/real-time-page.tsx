import { BellRing, EyeOff, PanelTop, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BandLink, InfoPage, Invitation } from '../parts/info-page.tsx';
import { Cards, Limits } from '../parts/sections.tsx';

export default function RealTimePage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, ways, limits } = t('realTime', { returnObjects: true });
  return (
    <InfoPage
      icon={ShieldCheck}
      title={t('translation:footer.pages.realTime')}
      lead={lead}
      actions={<BandLink to="/extension">{t('translation:page.browserExtension')}</BandLink>}
    >
      <Cards {...ways} icons={{ pages: PanelTop, history: EyeOff, alerts: BellRing }} />
      <Limits {...limits} />
      <Invitation />
    </InfoPage>
  );
}

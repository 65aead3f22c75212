import { Compass, HeartHandshake, Highlighter, LockKeyhole, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InfoPage, Invitation } from '../parts/info-page.tsx';
import { Cards } from '../parts/sections.tsx';

const ICONS = { right: Scale, evidence: Highlighter, private: LockKeyhole, blame: HeartHandshake };

export default function MissionPage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, principles } = t('mission', { returnObjects: true });
  return (
    <InfoPage icon={Compass} title={t('translation:footer.pages.mission')} lead={lead}>
      <Cards {...principles} icons={ICONS} />
      <Invitation />
    </InfoPage>
  );
}

import { CircleCheck, CloudOff, Download, EyeOff, Laptop, Share2, Smartphone, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInstallation } from '../../../shared/offline/installation.ts';
import { Badge } from '../../../shared/ui/badge.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { InfoPage } from '../parts/info-page.tsx';
import { Cards } from '../parts/sections.tsx';

function Install(): ReactNode {
  const { t } = useTranslation('pages');
  const installation = useInstallation();
  if (installation === 'installed') {
    return (
      <Badge tone="calm">
        <CircleCheck size={20} />
        {t('mobile.installed')}
      </Badge>
    );
  }
  return (
    installation && (
      <Button variant="inverse" onClick={installation.accept}>
        <Download size={20} />
        {t('mobile.install')}
      </Button>
    )
  );
}

export default function MobilePage(): ReactNode {
  const { t } = useTranslation(['pages', 'translation']);
  const { lead, how, features } = t('mobile', { returnObjects: true });
  return (
    <InfoPage icon={Smartphone} title={t('translation:footer.pages.mobile')} lead={lead} actions={<Install />}>
      <Cards {...how} icons={{ android: Smartphone, apple: Tablet, computer: Laptop }} />
      <Cards {...features} icons={{ share: Share2, offline: CloudOff, private: EyeOff }} />
    </InfoPage>
  );
}

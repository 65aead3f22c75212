import { Menu } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../shared/ui/button.tsx';
import { useDownload } from '../../shared/ui/use-download.ts';

const load = () => import('./opened-mobile-menu.tsx');

export function MobileMenu(): ReactNode {
  const { t } = useTranslation();
  const [loaded, download] = useDownload(load);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        aria-label={t('page.menu')}
        aria-haspopup="dialog"
        onClick={() => void download().then(setIsOpen)}
      >
        <Menu size={26} />
      </Button>
      {isOpen && loaded && <loaded.OpenedMobileMenu onClose={() => setIsOpen(false)} />}
    </>
  );
}

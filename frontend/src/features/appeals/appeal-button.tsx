import { Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { AppealForm, type Subject } from './appeal-form.tsx';

/** `children` shows what is appealed. */
export function AppealButton({ children, ...subject }: Subject & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('appeals');
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Scale size={20} />
        {t('appeal')}
      </Button>
      {isOpen && (
        <Dialog title={t('appeal')} text={t('lead')} onClose={close}>
          {children}
          <AppealForm {...subject} onCancel={close} />
        </Dialog>
      )}
    </>
  );
}

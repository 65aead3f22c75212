import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { ReportForm, type Draft } from './report-form.tsx';

export function ReportButton({ draft }: { draft: Draft }): ReactNode {
  const { t } = useTranslation(['reports', 'translation']);
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Flag size={20} />
        {t('reportScam')}
      </Button>
      {isOpen && (
        <Dialog title={t('translation:report.title')} text={t('notPolice')} onClose={close}>
          <ReportForm draft={draft} onDone={close} onCancel={close} />
        </Dialog>
      )}
    </>
  );
}

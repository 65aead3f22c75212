import type { HistoryItem } from '@scamsieve/contracts/scan/history';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import { useDeleteScansMutation } from './api.ts';

interface DeleteDialogProps {
  /** Without one, the whole history is cleared. */
  scan?: HistoryItem;
  /** Called once the dialog has gone, so that it can move the focus. */
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ scan, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const { t } = useTranslation(['history', 'translation']);
  const toast = useToast();
  const [deleteScans] = useDeleteScansMutation();
  const form = useForm({
    initialValues: {},
    async onSubmit() {
      await deleteScans(scan?.id).unwrap();
      flushSync(onClose);
      onDeleted();
      toast({ title: scan ? t('delete.done') : t('translation:recent.cleared') });
    },
  });
  const submitLabel = scan ? t('delete.button') : t('translation:recent.clear');
  return (
    <Dialog title={t(scan ? 'delete.one' : 'delete.all')} text={t('delete.text')} onClose={onClose}>
      {scan && scan.contentType !== 'phone' && <Quote>{scan.content}</Quote>}
      <Form form={form} destructive submitLabel={submitLabel} onCancel={onClose} />
    </Dialog>
  );
}

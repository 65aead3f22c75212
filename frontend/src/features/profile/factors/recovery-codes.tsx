import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmForm } from '../../../shared/forms/confirm-form.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { useRenewRecoveryCodesMutation } from '../api.ts';
import { Secret } from '../secret.tsx';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('factors.recoveryCodes')} text={t('factors.keepCodes')} onClose={onClose}>
      <Secret lines={codes} fileName="scamsieve-recovery-codes.txt" onDone={onClose} />
    </Dialog>
  );
}

export function RenewCodesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [renew, { data }] = useRenewRecoveryCodesMutation();
  if (data) return <RecoveryCodesDialog codes={data.recoveryCodes} onClose={onClose} />;
  return (
    <Dialog title={t('factors.renewCodes')} text={t('factors.renewText')} onClose={onClose}>
      <ConfirmForm label={t('form.continue')} onConfirm={(body) => renew(body).unwrap()} onCancel={onClose} />
    </Dialog>
  );
}

import type { User } from '@scamsieve/contracts/auth/user';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { ConfirmForm } from '../../shared/forms/confirm-form.tsx';
import type { Confirmation } from '../../shared/forms/use-confirmed-form.tsx';
import { forgetUser, useThunkDispatch } from '../../shared/session/current-user.ts';
import { useSignOut } from '../../shared/session/use-sign-out.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useDeleteAccountMutation } from './api.ts';

export function DangerPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const navigate = useNavigate();
  const dispatch = useThunkDispatch();
  const signOut = useSignOut();
  const [deleteAccount] = useDeleteAccountMutation();

  async function confirm(confirmation: Confirmation): Promise<void> {
    await deleteAccount(confirmation).unwrap();
    void navigate('/');
    dispatch(forgetUser());
    toast({ title: t('danger.deleted') });
  }

  return (
    <Panel id="danger" icon={TriangleAlert} title={t('danger.title')}>
      <Rows>
        <Row title={t('danger.signOut')} text={t('danger.signOutText')}>
          <Button onClick={signOut}>{t('danger.signOut')}</Button>
        </Row>
        <Row title={t('danger.delete')} text={t('danger.deleteText')}>
          <DialogButton label={t('danger.delete')}>
            {(close) => (
              <Dialog title={t('danger.delete')} text={t('danger.deleteText')} onClose={close}>
                {user.role === 'premium' && <p>{t('danger.planEnds')}</p>}
                <ConfirmForm destructive label={t('danger.delete')} onConfirm={confirm} onCancel={close} />
              </Dialog>
            )}
          </DialogButton>
        </Row>
      </Rows>
    </Panel>
  );
}

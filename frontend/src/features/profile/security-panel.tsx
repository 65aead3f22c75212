import type { User } from '@scamsieve/contracts/auth/user';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../shared/forms/form.tsx';
import { NewPassword, newPasswordSchema } from '../../shared/forms/new-password.tsx';
import { useConfirmedForm } from '../../shared/forms/use-confirmed-form.tsx';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Panel, Row, Rows } from '../../shared/ui/panel.tsx';
import { useChangePasswordMutation } from './api.ts';

function PasswordDialog({ title, onClose }: { title: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const [change] = useChangePasswordMutation();
  const [form, currentPassword] = useConfirmedForm({
    initialValues: { password: '', confirmPassword: '' },
    schema: newPasswordSchema,
    async onSubmit({ confirmPassword, ...values }) {
      await change(values).unwrap();
      onClose();
      toast({ title: t('security.passwordChanged') });
    },
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} submitLabel={t('form.save')} onCancel={onClose}>
        {currentPassword}
        <NewPassword field={form.field} />
      </Form>
    </Dialog>
  );
}

export function SecurityPanel({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const action = t(user.hasPassword ? 'security.changePassword' : 'reset.choose');
  return (
    <Panel id="security" icon={LockKeyhole} title={t('security.title')}>
      <Rows>
        <Row title={t('auth.password')} text={t('security.passwordText')}>
          <DialogButton label={action}>{(close) => <PasswordDialog title={action} onClose={close} />}</DialogButton>
        </Row>
      </Rows>
    </Panel>
  );
}

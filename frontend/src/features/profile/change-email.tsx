import { forgotPasswordSchema } from '@scamsieve/contracts/auth/forms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmailField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useConfirmedForm } from '../../shared/forms/use-confirmed-form.tsx';
import { isolate } from '../../shared/i18n/format.ts';
import { InboxLink } from '../../shared/session/inbox-link.tsx';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { DialogButton } from '../../shared/ui/dialog-button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { useChangeEmailMutation } from './api.ts';

function ChangeEmailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [change, { isSuccess }] = useChangeEmailMutation();
  const [form, password] = useConfirmedForm({
    initialValues: { email: '' },
    schema: forgotPasswordSchema,
    onSubmit: (values) => change(values).unwrap(),
  });

  if (isSuccess) {
    return (
      <Dialog
        title={t('reset.checkEmail')}
        text={t('verify.sent', { email: isolate(form.values.email) })}
        onClose={onClose}
      >
        <Actions>
          <Button variant="primary" onClick={onClose}>
            {t('form.done')}
          </Button>
          <InboxLink />
        </Actions>
      </Dialog>
    );
  }
  return (
    <Dialog title={t('profile.changeEmail')} text={t('profile.changeEmailText')} onClose={onClose}>
      <Form form={form} submitLabel={t('form.continue')} onCancel={onClose}>
        <EmailField label={t('profile.newEmail')} {...form.field('email')} />
        {password}
      </Form>
    </Dialog>
  );
}

export function ChangeEmail(): ReactNode {
  const { t } = useTranslation();
  return (
    <DialogButton label={t('profile.changeEmail')}>{(close) => <ChangeEmailDialog onClose={close} />}</DialogButton>
  );
}

import { forgotPasswordSchema } from '@scamsieve/contracts/auth/forms';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmailField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { InboxLink } from '../../shared/session/inbox-link.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { useForgotPasswordMutation } from './api.ts';

const CONFIRMATION_MS = 3000;

export function ResetSent(): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice tone="info" title={t('reset.checkEmail')} action={<InboxLink />}>
      <p>{t('reset.sent')}</p>
    </Notice>
  );
}

export function ResetDialog({ onClose }: { onClose: (wasSent: boolean) => void }): ReactNode {
  const { t } = useTranslation();
  const [send, { isSuccess }] = useForgotPasswordMutation();
  const form = useForm({
    initialValues: { email: '' },
    schema: forgotPasswordSchema,
    onSubmit: (values) => send(values).unwrap(),
  });
  const close = (): void => onClose(isSuccess);

  const onConfirmed = useEffectEvent(close);
  useEffect(() => {
    const timer = isSuccess ? setTimeout(() => onConfirmed(), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSuccess]);

  return (
    <Dialog
      title={t(isSuccess ? 'reset.checkEmail' : 'reset.title')}
      text={t(isSuccess ? 'reset.sent' : 'reset.text')}
      onClose={close}
    >
      {!isSuccess && (
        <Form form={form} submitLabel={t('reset.send')} submitDisabled={!form.values.email.trim()} onCancel={close}>
          <EmailField {...form.field('email')} />
        </Form>
      )}
    </Dialog>
  );
}

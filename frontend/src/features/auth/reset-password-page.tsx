import { Link2Off } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { asFailure } from '../../shared/api/failure.ts';
import { HiddenUsername } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { NewPassword, newPasswordSchema } from '../../shared/forms/new-password.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useThunkDispatch } from '../../shared/session/current-user.ts';
import { refreshSession } from '../../shared/session/refresh.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { NarrowPage } from '../../shared/ui/narrow-page.tsx';
import { useResetPasswordMutation } from './api.ts';
import { ResetDialog, ResetSent } from './reset-dialog.tsx';
import { useMailedToken } from './use-mailed-token.ts';

function ExpiredLink(): ReactNode {
  const { t } = useTranslation();
  const [reset, setReset] = useState<'asking' | 'sent'>();
  return (
    <>
      <EmptyState wholePage icon={Link2Off} title={t('verify.failed')} text={t('problems.link_expired')}>
        <title>{t('verify.failed')}</title>
        {reset === 'sent' && <ResetSent />}
        <Button variant="primary" onClick={() => setReset('asking')}>
          {t('reset.send')}
        </Button>
      </EmptyState>
      {reset === 'asking' && <ResetDialog onClose={(wasSent) => setReset(wasSent ? 'sent' : undefined)} />}
    </>
  );
}

function ResetForm({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const navigate = useNavigate();
  const dispatch = useThunkDispatch();
  const user = useUser();
  const [reset, { error }] = useResetPasswordMutation();
  const form = useForm({
    initialValues: { password: '', confirmPassword: '' },
    schema: newPasswordSchema,
    async onSubmit({ password }) {
      await reset({ token, password }).unwrap();
      // That ended the account's sessions, and this may be one of them.
      if (user) await refreshSession(dispatch);
      void navigate('/auth', { replace: true });
      toast({ title: t('security.passwordChanged'), text: t('reset.done') });
    },
  });

  if (!token || asFailure(error).code === 'link_expired') return <ExpiredLink />;
  return (
    <NarrowPage title={t('reset.choose')}>
      <Form form={form} submitLabel={t('security.changePassword')}>
        <HiddenUsername />
        <NewPassword field={form.field} />
      </Form>
    </NarrowPage>
  );
}

export default function ResetPasswordPage(): ReactNode {
  const token = useMailedToken();
  return <ResetForm key={token} token={token} />;
}

import { loginSchema } from '@scamsieve/contracts/auth/forms';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { EmailField, PasswordField } from '../../shared/forms/account-fields.tsx';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { useLoginMutation } from './api.ts';
import styles from './auth.module.css';
import { ResetDialog, ResetSent } from './reset-dialog.tsx';

interface LoginFormProps {
  onSignedIn: (user: SignedInUser) => void;
  onSecondStep: () => void;
  onRegister: () => void;
}

export function LoginForm({ onSignedIn, onSecondStep, onRegister }: LoginFormProps): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const [login] = useLoginMutation();
  const [reset, setReset] = useState<'asking' | 'sent'>();
  const form = useForm({
    initialValues: { email: '', password: '' },
    schema: loginSchema,
    onSubmit: async (values) => onSignedIn(await login(values).unwrap()),
    onFailure(failure) {
      if (failure.code === 'second_factor_required') onSecondStep();
      else toast({ kind: 'error', title: t('auth.loginFailed'), text: describeProblem(failure) });
    },
  });

  return (
    <div className={styles.stack}>
      {/* The dialog says this for three seconds, which is too short for many. */}
      {reset === 'sent' && <ResetSent />}
      <Form form={form} submitLabel={t('auth.signIn')}>
        <EmailField autoComplete="username" {...form.field('email')} />
        <PasswordField {...form.field('password')} />
        <div className={styles.forgot}>
          <Button variant="link" onClick={() => setReset('asking')}>
            {t('auth.forgot')}
          </Button>
        </div>
      </Form>
      <Button variant="link" onClick={onRegister}>
        {t('auth.toRegister')}
      </Button>
      {reset === 'asking' && <ResetDialog onClose={(wasSent) => setReset(wasSent ? 'sent' : undefined)} />}
    </div>
  );
}

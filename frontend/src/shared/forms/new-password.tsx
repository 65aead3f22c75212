import { registerSchema } from '@scamsieve/contracts/auth/forms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordField } from './account-fields.tsx';
import type { Form } from './use-form.ts';

export const newPasswordSchema = registerSchema.pick(['password', 'confirmPassword']);

interface NewPasswordProps {
  field: Form<{ password: string; confirmPassword: string }>['field'];
  label?: string;
}

export function NewPassword({ field, label }: NewPasswordProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PasswordField
        label={label ?? t('auth.newPassword')}
        hint={t('auth.passwordHint')}
        autoComplete="new-password"
        {...field('password')}
      />
      <PasswordField label={t('auth.confirmPassword')} autoComplete="new-password" {...field('confirmPassword')} />
    </>
  );
}

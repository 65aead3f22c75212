import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';

type Props = Omit<ComponentProps<typeof TextField>, 'label'> & { label?: string };

const VERBATIM = { autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false, dir: 'ltr' } as const;

/** Not type="email", with which Chrome rewrites international domains. */
export function EmailField(props: Props): ReactNode {
  const { t } = useTranslation();
  return <TextField label={t('auth.email')} inputMode="email" autoComplete="email" {...VERBATIM} {...props} />;
}

export function PasswordField(props: Props): ReactNode {
  const { t } = useTranslation();
  const [isShown, setIsShown] = useState(false);
  const action = t(isShown ? 'auth.hidePassword' : 'auth.showPassword');
  const toggle = (
    <Button variant="quiet" size="icon" aria-label={action} title={action} onClick={() => setIsShown(!isShown)}>
      {isShown ? <EyeOff size={22} /> : <Eye size={22} />}
    </Button>
  );
  return (
    <TextField
      label={t('auth.password')}
      type={isShown ? 'text' : 'password'}
      autoComplete="current-password"
      button={toggle}
      {...VERBATIM}
      {...props}
    />
  );
}

/** Tells a password manager whose password a form is about. */
export function HiddenUsername({ email = '' }: { email?: string }): ReactNode {
  return <input hidden readOnly autoComplete="username" value={email} />;
}

export function CodeField(props: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField label={t('factors.code')} inputMode="numeric" autoComplete="one-time-code" {...VERBATIM} {...props} />
  );
}

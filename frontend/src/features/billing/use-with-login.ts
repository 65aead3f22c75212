import { t } from 'i18next';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { useLoginRequest } from '../../shared/session/login-link.tsx';
import { useUser } from '../../shared/session/session-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';

const TIME_TO_READ_MS = 1000;

/** Runs an action for an account. A guest is told why not, and taken to /auth. */
export function useWithLogin(): (action: () => unknown) => void {
  const user = useUser();
  const toast = useToast();
  const navigate = useNavigate();
  const request = useLoginRequest();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  return (action) => {
    if (user) return void action();
    toast({ title: t('errors.loginRequired'), text: t('billing.loginFirst') });
    clearTimeout(timer.current);
    timer.current = setTimeout(() => void navigate('/auth', { state: request }), TIME_TO_READ_MS);
  };
}

import { t } from 'i18next';
import { useNavigate } from 'react-router';
import { describeProblem } from '../api/describe-problem.ts';
import { useToast } from '../toasts/toast-slice.ts';
import { forgetUser, useThunkDispatch } from './current-user.ts';
import { postWithCookies, takeTurn } from './refresh.ts';

export function useSignOut(): () => void {
  const dispatch = useThunkDispatch();
  const navigate = useNavigate();
  const toast = useToast();

  async function signOut(): Promise<void> {
    const answer = await postWithCookies('logout');
    // The cookies are still there, and on a shared computer it would be dangerous to pretend otherwise.
    if ('error' in answer)
      return toast({ kind: 'error', title: t('auth.logoutFailed'), text: describeProblem(answer.error) });
    void navigate('/');
    dispatch(forgetUser());
    toast({ title: t('auth.loggedOut'), text: t('auth.loggedOutText') });
  }

  return () => void takeTurn(signOut);
}

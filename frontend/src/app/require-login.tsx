import { CloudOff, LockKeyhole } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useMatch } from 'react-router';
import { loadUser, useThunkDispatch } from '../shared/session/current-user.ts';
import { LoginLink, useLoginRequest } from '../shared/session/login-link.tsx';
import { useSession } from '../shared/session/session-slice.ts';
import { Button } from '../shared/ui/button.tsx';
import { EmptyState } from '../shared/ui/empty-state.tsx';
import { Waiting } from '../shared/ui/waiting.tsx';

export function RequireLogin(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useThunkDispatch();
  const { status, user } = useSession();
  const request = useLoginRequest();
  const isHistory = useMatch('/history') !== null;
  const [hadUser, setHadUser] = useState(false);
  if (user && !hadUser) setHadUser(true);

  if (user) return <Outlet key={user.id} />;
  if (status === 'loading') return <Waiting wholePage />;
  if (status === 'unreachable') {
    return (
      <EmptyState wholePage icon={CloudOff} title={t('crash.title')} text={t('errors.unreachable')}>
        <Button variant="primary" onClick={() => void dispatch(loadUser())}>
          {t('page.retry')}
        </Button>
      </EmptyState>
    );
  }
  if (!hadUser) return <Navigate to="/auth" state={request} replace />;
  // The session ended under the reader's eyes. A page that suddenly asks for a password would look like a trick.
  return (
    <EmptyState
      wholePage
      icon={LockKeyhole}
      title={t('profile.denied')}
      text={t(isHistory ? 'recent.denied' : 'profile.deniedText')}
    >
      <Button variant="primary" asChild>
        <LoginLink>{t('page.login')}</LoginLink>
      </Button>
    </EmptyState>
  );
}

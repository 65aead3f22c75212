import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useSession } from '../../shared/session/session-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';

/** Only decides what is shown: the server checks every request itself. */
export function RequireAdmin({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const { status, user } = useSession();
  if (user?.isAdmin) return children;
  if (status === 'loading') return <Waiting wholePage />;
  const text = t(user?.adminNeedsSecondFactor ? 'needsFactor' : 'deniedText');
  return (
    <EmptyState wholePage icon={LockKeyhole} title={t('denied')} text={text}>
      <title>{t('denied')}</title>
      {user?.adminNeedsSecondFactor && (
        <Button variant="primary" asChild>
          <Link to="/profile#factors">{t('addFactor')}</Link>
        </Button>
      )}
      {!user && (
        <Button variant="primary" asChild>
          <LoginLink>{t('translation:page.login')}</LoginLink>
        </Button>
      )}
    </EmptyState>
  );
}

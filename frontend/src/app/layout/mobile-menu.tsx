import { CircleHelp, Globe, LayoutDashboard, LogIn, LogOut, Menu, Search, Tag, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useUser } from '../../shared/session/session-slice.ts';
import { useSignOut } from '../../shared/session/use-sign-out.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import styles from './mobile-menu.module.css';

const PLACES = [
  { to: '/#scan-section', name: 'page.scanNow', Icon: Search },
  { to: '/#how', name: 'how.title', Icon: CircleHelp },
  { to: '/#cyber-map', name: 'page.map', Icon: Globe },
  { to: '/#pricing', name: 'page.pricing', Icon: Tag },
] as const;

export function MobileMenu(): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const signOut = useSignOut();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);

  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        aria-label={t('page.menu')}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <Menu size={26} />
      </Button>
      {isOpen && (
        <Dialog fullScreen title={t('page.menu')} onClose={close}>
          <nav className={styles.menu} aria-label={t('page.navigation')} onClick={close}>
            {PLACES.map(({ to, name, Icon }) => (
              <Link key={to} to={to}>
                <Icon />
                {t(name)}
              </Link>
            ))}
            {user ? (
              <>
                <Link to="/profile">
                  <UserRound />
                  {t('page.profile')}
                </Link>
                {(user.isAdmin || user.adminNeedsSecondFactor) && (
                  <Link to="/admin">
                    <LayoutDashboard />
                    {t('page.admin')}
                  </Link>
                )}
                <button type="button" onClick={signOut}>
                  <LogOut />
                  {t('page.logOut')}
                </button>
              </>
            ) : (
              <LoginLink>
                <LogIn />
                {t('page.loginOrRegister')}
              </LoginLink>
            )}
          </nav>
        </Dialog>
      )}
    </>
  );
}

import {
  CircleHelp,
  Globe,
  History,
  LayoutDashboard,
  LogIn,
  LogOut,
  Puzzle,
  Search,
  Tag,
  UserRound,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useUser } from '../../shared/session/session-slice.ts';
import { useSignOut } from '../../shared/session/use-sign-out.ts';
import { Dialog } from '../../shared/ui/dialog.tsx';
import styles from './mobile-menu.module.css';

const FOR_ANYONE = [
  { to: '/#scan-section', name: 'page.scanNow', Icon: Search },
  { to: '/#how', name: 'how.title', Icon: CircleHelp },
  { to: '/#cyber-map', name: 'page.map', Icon: Globe },
  { to: '/extension', name: 'page.browserExtension', Icon: Puzzle },
  { to: '/#pricing', name: 'page.pricing', Icon: Tag },
] as const;

const FOR_USERS = [
  { to: '/profile', name: 'page.profile', Icon: UserRound },
  { to: '/history', name: 'page.history', Icon: History },
  { to: '/family', name: 'page.family', Icon: UsersRound },
] as const;

const FOR_ADMINS = [{ to: '/admin', name: 'page.admin', Icon: LayoutDashboard }] as const;

export function OpenedMobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const signOut = useSignOut();
  const places = [
    ...FOR_ANYONE,
    ...(user ? FOR_USERS : []),
    ...(user?.isAdmin || user?.adminNeedsSecondFactor ? FOR_ADMINS : []),
  ];

  return (
    <Dialog fullScreen title={t('page.menu')} onClose={onClose}>
      <nav className={styles.menu} aria-label={t('page.navigation')} onClick={onClose}>
        {places.map(({ to, name, Icon }) => (
          <Link key={to} to={to}>
            <Icon />
            {t(name)}
          </Link>
        ))}
        {user ? (
          <button type="button" onClick={signOut}>
            <LogOut />
            {t('page.logOut')}
          </button>
        ) : (
          <LoginLink>
            <LogIn />
            {t('page.loginOrRegister')}
          </LoginLink>
        )}
      </nav>
    </Dialog>
  );
}

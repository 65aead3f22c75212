import { ChevronDown, CircleUserRound, History, LayoutDashboard, LogOut, UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { displayName, useSession } from '../../shared/session/session-slice.ts';
import { useSignOut } from '../../shared/session/use-sign-out.ts';
import { Button } from '../../shared/ui/button.tsx';
import { ChoiceMenu } from '../../shared/ui/choice-menu.tsx';
import styles from './header.module.css';

const COMMANDS = [
  { value: 'profile', Icon: UserRound },
  { value: 'history', Icon: History },
  { value: 'family', Icon: UsersRound },
  { value: 'admin', Icon: LayoutDashboard },
  { value: 'logOut', Icon: LogOut },
] as const;

export function UserMenu(): ReactNode {
  const { t } = useTranslation();
  const { status, user } = useSession();
  const navigate = useNavigate();
  const signOut = useSignOut();

  if (!user) {
    return (
      // It keeps its place while it is not yet known to be needed.
      <div className={status === 'loading' ? styles.pending : undefined}>
        <Button asChild>
          <LoginLink>{t('page.login')}</LoginLink>
        </Button>
      </div>
    );
  }

  const trigger = (
    <Button>
      <CircleUserRound size={22} />
      <bdi className={styles.name}>{displayName(user)}</bdi>
      <ChevronDown size={18} />
    </Button>
  );
  const commands = COMMANDS.filter(({ value }) => value !== 'admin' || user.isAdmin || user.adminNeedsSecondFactor);
  const choices = commands.map(({ value, Icon }) => ({
    value,
    label: (
      <>
        <Icon size={20} />
        {t(`page.${value}`)}
      </>
    ),
  }));
  return (
    <ChoiceMenu
      trigger={trigger}
      choices={choices}
      onChoose={(chosen) => (chosen === 'logOut' ? signOut() : void navigate(`/${chosen}`))}
    />
  );
}

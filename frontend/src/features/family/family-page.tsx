import { FAMILY_SEATS } from '@scamsieve/contracts/family/family';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useSession } from '../../shared/session/session-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Loaded, Waiting } from '../../shared/ui/waiting.tsx';
import { useGetFamilyQuery } from './api.ts';
import { ChoicesPanel } from './choices-panel.tsx';
import styles from './family.module.css';
import { ReceivedInvitations, SentInvitations } from './invitations.tsx';
import { PeoplePanel } from './people-panel.tsx';
import { QuestionsPanel } from './questions-panel.tsx';

/** So that an answer shows while its asker waits on the page. */
const KEPT_FRESH = { pollingInterval: 20_000, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true };

function PlansLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button asChild>
      <Link to="/pricing">{t('plans.view')}</Link>
    </Button>
  );
}

function Introduction({ isGuest }: { isGuest?: boolean }): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  return (
    <Panel icon={UsersRound} title={t('intro.title')} text={t('intro.text', { seats: FAMILY_SEATS })}>
      <p>{t('intro.invited')}</p>
      <Actions>
        {isGuest && (
          <Button variant="primary" asChild>
            <LoginLink>{t('translation:page.loginOrRegister')}</LoginLink>
          </Button>
        )}
        <PlansLink />
      </Actions>
    </Panel>
  );
}

function Dashboard({ userId }: { userId: string }): ReactNode {
  const { t } = useTranslation('family');
  const query = useGetFamilyQuery(undefined, KEPT_FRESH);
  return (
    <Loaded query={query}>
      {(family) => (
        <>
          {family.invitedBy.length > 0 && <ReceivedInvitations family={family} />}
          {family.role === 'none' && family.invitedBy.length === 0 && <Introduction />}
          {family.role !== 'none' && !family.isActive && (
            <Notice title={t('paused.title')} action={family.role === 'owner' && <PlansLink />}>
              <p>{t('paused.text')}</p>
            </Notice>
          )}
          {family.questions.length > 0 && <QuestionsPanel family={family} userId={userId} />}
          {family.people.length > 1 && <PeoplePanel family={family} userId={userId} />}
          {family.role === 'owner' && family.isActive && <SentInvitations family={family} />}
          {family.people.length > 1 && <ChoicesPanel family={family} userId={userId} />}
        </>
      )}
    </Loaded>
  );
}

/** Open to guests, because an invitation leads here before its reader has an account. */
export default function FamilyPage(): ReactNode {
  const { t } = useTranslation(['family', 'translation']);
  const { status, user } = useSession();
  const withoutUser = status === 'loading' ? <Waiting /> : <Introduction isGuest />;
  return (
    <div className={styles.page}>
      <PageTitle title={t('translation:page.family')} />
      {/* Confirming the address, perhaps in another tab, is what brings its invitations. */}
      {user ? <Dashboard key={`${user.id}:${user.emailVerified}`} userId={user.id} /> : withoutUser}
    </div>
  );
}

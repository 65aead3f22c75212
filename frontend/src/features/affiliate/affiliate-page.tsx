import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoginLink } from '../../shared/session/login-link.tsx';
import { useSession } from '../../shared/session/session-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Actions } from '../../shared/ui/actions.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { PageTitle } from '../../shared/ui/page-title.tsx';
import { Stack } from '../../shared/ui/stack.tsx';
import { Loaded, Waiting } from '../../shared/ui/waiting.tsx';
import { useGetAffiliateDashboardQuery } from './api.ts';
import { ApplicationForm } from './application-form.tsx';
import { Benefits } from './benefits.tsx';
import { PartnerDashboard } from './partner-dashboard.tsx';

function ForGuest(): ReactNode {
  const { t } = useTranslation(['affiliate', 'translation']);
  const toast = useToast();
  const [title, text] = [t('translation:errors.loginRequired'), t('login')];
  const login = (
    <Button variant="primary" asChild>
      <LoginLink onClick={() => toast({ title, text })}>{t('translation:page.loginOrRegister')}</LoginLink>
    </Button>
  );
  return (
    <>
      <Benefits />
      <Notice tone="info" title={title} action={login}>
        <p>{text}</p>
      </Notice>
    </>
  );
}

function Invitation(): ReactNode {
  const { t } = useTranslation('affiliate');
  const [isOpen, setOpen] = useState<boolean>();
  return (
    <>
      <Benefits />
      {isOpen ? (
        <ApplicationForm onClose={() => setOpen(false)} />
      ) : (
        <Actions>
          {/* The form that had the focus is gone. */}
          <Button variant="primary" size="large" autoFocus={isOpen === false} onClick={() => setOpen(true)}>
            {t('apply')}
          </Button>
        </Actions>
      )}
    </>
  );
}

function ForUser(): ReactNode {
  const query = useGetAffiliateDashboardQuery(undefined);
  return (
    <Loaded query={query}>
      {({ partner, ...rest }) => (partner ? <PartnerDashboard partner={partner} {...rest} /> : <Invitation />)}
    </Loaded>
  );
}

export default function AffiliatePage(): ReactNode {
  const { t } = useTranslation(['affiliate', 'lists']);
  const { status, user } = useSession();
  return (
    <Stack spacing="page">
      <PageTitle title={t('title')} text={t('text')} />
      {user ? <ForUser key={user.id} /> : status === 'loading' ? <Waiting /> : <ForGuest />}
    </Stack>
  );
}

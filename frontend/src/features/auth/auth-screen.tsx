import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import { isProblemCode } from '@scamsieve/contracts/problems';
import { LogIn, UserRoundPlus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router';
import { describeProblem } from '../../shared/api/describe-problem.ts';
import { isolate } from '../../shared/i18n/format.ts';
import { useGetQuotaQuery } from '../../shared/session/api.ts';
import { signedIn, useThunkDispatch } from '../../shared/session/current-user.ts';
import type { LoginRequest } from '../../shared/session/login-link.tsx';
import { displayName, useSession } from '../../shared/session/session-slice.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { NarrowPage } from '../../shared/ui/narrow-page.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { Tabs } from '../../shared/ui/tabs.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';
import { LoginForm } from './login-form.tsx';
import { Providers } from './providers.tsx';
import { RegisterForm } from './register-form.tsx';
import { keepReturnPath, keptReturnPath, returnPath } from './return-path.ts';
import { SecondStep } from './second-step.tsx';

function GuestWay(): ReactNode {
  const { t } = useTranslation();
  const remaining = useGetQuotaQuery(undefined).data?.remaining;
  return (
    <>
      <Button asChild>
        <Link to="/">{t('auth.asGuest')}</Link>
      </Button>
      {!!remaining && <p>{t('auth.guestScans', { count: remaining })}</p>}
    </>
  );
}

/** `openCheckout` says whether it is leaving this page. */
export function AuthScreen({ openCheckout }: { openCheckout: () => Promise<boolean> }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const dispatch = useThunkDispatch();
  const { status, user } = useSession();
  const location = useLocation();
  const request = (location.state ?? {}) as LoginRequest;
  const [search, setSearch] = useSearchParams();
  const [from] = useState(() => returnPath(request.from ?? keptReturnPath()));
  const [chosen, setChosen] = useState({ at: location.key, tab: request.tab ?? 'login' });
  const tab = chosen.at === location.key ? chosen.tab : (request.tab ?? 'login');
  const setTab = (next: typeof tab): void => setChosen({ at: location.key, tab: next });
  const [isCheckingOut, setIsCheckingOut] = useState(false);
  const providerError = search.get('error');
  const go = (query: Record<string, string>): void => setSearch(query, { state: { from }, replace: true });

  useEffect(() => keepReturnPath(undefined), []);

  function welcomeBack(account: SignedInUser): void {
    dispatch(signedIn(account));
    toast({ title: t('auth.loggedIn'), text: t('auth.welcomeBack', { name: isolate(displayName(account)) }) });
  }

  async function welcome(account: SignedInUser, wantsPremium: boolean): Promise<void> {
    setIsCheckingOut(wantsPremium);
    dispatch(signedIn(account));
    toast({ title: t('auth.registered'), text: t('auth.welcome', { name: isolate(displayName(account)) }) });
    if (wantsPremium) setIsCheckingOut(await openCheckout());
  }

  if (status === 'loading' || isCheckingOut) return <Waiting wholePage />;
  if (user) return <Navigate to={from} replace />;
  if (search.get('step') === 'second') return <SecondStep onSignedIn={welcomeBack} onLeave={() => go({})} />;

  const tabs = [
    { value: 'login' as const, label: t('auth.signIn'), icon: LogIn },
    { value: 'register' as const, label: t('auth.createAccount'), icon: UserRoundPlus },
  ];
  return (
    <NarrowPage title={t('auth.title')} text={t('auth.lead')} after={<GuestWay />}>
      {providerError && (
        <Notice title={t('auth.loginFailed')}>
          <p>{describeProblem({ code: isProblemCode(providerError) ? providerError : 'provider_failed' })}</p>
        </Notice>
      )}
      <Tabs label={t('auth.title')} tabs={tabs} value={tab} onSelect={setTab}>
        {tab === 'login' ? (
          <LoginForm
            onSignedIn={welcomeBack}
            onSecondStep={() => go({ step: 'second' })}
            onRegister={() => setTab('register')}
          />
        ) : (
          <RegisterForm onRegistered={welcome} />
        )}
      </Tabs>
      <Providers from={from} />
    </NarrowPage>
  );
}

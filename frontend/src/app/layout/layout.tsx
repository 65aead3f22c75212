import { Suspense, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation } from 'react-router';
import { UpgradeDialogs } from '../../features/billing/dialogs/upgrade-dialogs.tsx';
import { ConsentGate } from '../../features/consent/consent-gate.tsx';
import { HelpButton } from '../../features/support/chat/help-button.tsx';
import { useThunkDispatch } from '../../shared/session/current-user.ts';
import { keepSession } from '../../shared/session/keep-session.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { VerifyPrompt } from '../../shared/session/verify-prompt.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import styles from './layout.module.css';
import { OfflineNotice } from './offline-notice.tsx';
import { useOfflineCopy } from './use-offline-copy.ts';
import { useScrollOnNavigation } from './use-scroll-on-navigation.ts';

export function Layout(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useThunkDispatch();
  const user = useUser();
  const { pathname } = useLocation();
  useScrollOnNavigation();
  useOfflineCopy();
  useEffect(() => dispatch(keepSession()), [dispatch]);

  return (
    <div className={styles.layout}>
      <a className={styles.skip} href="#main">
        {t('page.skip')}
      </a>
      <div>
        <Header />
        <ConsentGate />
        <OfflineNotice />
        {user && !user.emailVerified && !pathname.startsWith('/auth') && (
          <aside className={styles.banner} aria-label={t('verify.prompt')}>
            <div className="page-width">
              <VerifyPrompt email={user.email} />
            </div>
          </aside>
        )}
      </div>
      <main id="main" tabIndex={-1}>
        <Suspense fallback={<Waiting wholePage />}>
          <Outlet />
        </Suspense>
      </main>
      <Footer />
      <HelpButton />
      <UpgradeDialogs />
    </div>
  );
}

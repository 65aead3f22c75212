import { Suspense, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useLocation } from 'react-router';
import { UpgradeDialogs } from '../../features/billing/dialogs/upgrade-dialogs.tsx';
import { ConsentGate } from '../../features/consent/consent-gate.tsx';
import { HelpButton } from '../../features/support/chat/help-button.tsx';
import { useThunkDispatch } from '../../shared/session/current-user.ts';
import { keepSession } from '../../shared/session/keep-session.ts';
import { useUser } from '../../shared/session/session-slice.ts';
import { VerifyPrompt } from '../../shared/session/verify-prompt.tsx';
import { Waiting } from '../../shared/ui/waiting.tsx';
import { Header } from './header.tsx';
import styles from './layout.module.css';
import { useScrollOnNavigation } from './use-scroll-on-navigation.ts';

export function Layout(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useThunkDispatch();
  const user = useUser();
  const { pathname } = useLocation();
  useScrollOnNavigation();
  useEffect(() => dispatch(keepSession()), [dispatch]);

  return (
    <div className={styles.layout}>
      <a className={styles.skip} href="#main">
        {t('page.skip')}
      </a>
      <div>
        <Header />
        <ConsentGate />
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
      <footer className={styles.footer}>
        <div className="page-width">
          <nav aria-label={t('footer.links')}>
            <Link to="/report">{t('report.title')}</Link>
            <Link to="/scam-database">{t('footer.database')}</Link>
            <Link to="/threat-intelligence">{t('footer.trends')}</Link>
            <Link to="/appeal">{t('footer.appeal')}</Link>
          </nav>
          <p>{t('footer.caution')}</p>
          <p>{t('footer.about')}</p>
        </div>
      </footer>
      <HelpButton />
      <UpgradeDialogs />
    </div>
  );
}

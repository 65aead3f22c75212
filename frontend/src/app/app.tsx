import { LANGUAGES } from '@scamsieve/contracts/languages';
import { Direction } from 'radix-ui';
import { lazy, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter, Route, Routes } from 'react-router';
import { useLanguage } from '../shared/i18n/i18n.ts';
import { RECOVERY_PATH } from '../shared/recovery-link.ts';
import { Toaster } from '../shared/toasts/toaster.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Layout } from './layout/layout.tsx';
import { LandingPage } from './pages/landing-page.tsx';
import { NotFoundPage } from './pages/not-found-page.tsx';
import { RequireLogin } from './require-login.tsx';
import { createStore } from './store.ts';

const AuthPage = lazy(() => import('./pages/auth-page.tsx'));
const VerifyEmailPage = lazy(() => import('../features/auth/verify-email-page.tsx'));
const ResetPasswordPage = lazy(() => import('../features/auth/reset-password-page.tsx'));
const PricingPage = lazy(() => import('../features/billing/pricing-page.tsx'));
const DemoCheckoutPage = lazy(() => import('../features/billing/demo/demo-checkout-page.tsx'));
const ThreatIntelligencePage = lazy(() => import('../features/live/threat-intelligence-page.tsx'));
const AdminPage = lazy(() => import('./pages/admin/admin-page.tsx'));
const ReportPage = lazy(() => import('../features/reports/report-page.tsx'));
const SharePage = lazy(() => import('./pages/share-page.tsx'));
const AppealPage = lazy(() => import('../features/appeals/appeal-page.tsx'));
const AppealStatusPage = lazy(() => import('../features/appeals/appeal-status-page.tsx'));
const ScamDatabasePage = lazy(() => import('./pages/scam-database-page.tsx'));
const FamilyPage = lazy(() => import('../features/family/family-page.tsx'));
const ContactPage = lazy(() => import('../features/support/contact-page.tsx'));
const RecoveryPage = lazy(() => import('../features/recovery/recovery-page.tsx'));
const AffiliatePage = lazy(() => import('../features/affiliate/affiliate-page.tsx'));
const CookieSettingsPage = lazy(() => import('../features/consent/cookie-settings-page.tsx'));
const HistoryPage = lazy(() => import('./pages/history-page.tsx'));
const ProfilePage = lazy(() => import('./pages/profile-page.tsx'));

export function App(): ReactNode {
  const [store] = useState(createStore);
  const { direction } = LANGUAGES[useLanguage()];
  return (
    <ErrorBoundary>
      <Provider store={store}>
        <Direction.Provider dir={direction}>
          {/* Without transitions, signing out and leaving a guarded page are one render. */}
          <BrowserRouter useTransitions={false}>
            <Routes>
              <Route element={<Layout />}>
                <Route index element={<LandingPage />} />
                <Route path="auth" element={<AuthPage />} />
                <Route path="auth/verify-email" element={<VerifyEmailPage />} />
                <Route path="auth/reset-password" element={<ResetPasswordPage />} />
                <Route path="report" element={<ReportPage />} />
                <Route path="report/:id" element={<SharePage />} />
                <Route path="appeal" element={<AppealPage />} />
                <Route path="appeal/:id" element={<AppealStatusPage />} />
                <Route path="scam-database" element={<ScamDatabasePage />} />
                <Route path="family" element={<FamilyPage />} />
                <Route path="contact" element={<ContactPage />} />
                <Route path="pricing" element={<PricingPage />} />
                <Route path="affiliate" element={<AffiliatePage />} />
                <Route path="cookie-settings" element={<CookieSettingsPage />} />
                <Route path="threat-intelligence" element={<ThreatIntelligencePage />} />
                <Route path="admin/:tab?/:section?" element={<AdminPage />} />
                <Route path={RECOVERY_PATH} element={<RecoveryPage />} />
                <Route element={<RequireLogin />}>
                  <Route path="profile" element={<ProfilePage />} />
                  <Route path="history" element={<HistoryPage />} />
                  <Route path="checkout/demo" element={<DemoCheckoutPage />} />
                </Route>
                <Route path="*" element={<NotFoundPage />} />
              </Route>
            </Routes>
          </BrowserRouter>
          <Toaster />
        </Direction.Provider>
      </Provider>
    </ErrorBoundary>
  );
}

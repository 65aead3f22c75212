import { LANGUAGES } from '@scamsieve/contracts/languages';
import { brandedPath } from '@scamsieve/contracts/site/pages';
import { Direction } from 'radix-ui';
import { lazy, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter, Route, Routes } from 'react-router';
import { useLanguage } from '../shared/i18n/i18n.ts';
import { PRODUCT } from '../shared/product.ts';
import { Toaster } from '../shared/toasts/toaster.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Layout } from './layout/layout.tsx';
import { LandingPage } from './pages/landing-page.tsx';
import { NotFoundPage } from './pages/not-found-page.tsx';
import { RequireLogin } from './require-login.tsx';
import { createStore } from './store.ts';

const EnginePage = lazy(() => import('../features/pages/product/engine-page.tsx'));
const RealTimePage = lazy(() => import('../features/pages/product/real-time-page.tsx'));
const ProPage = lazy(() => import('../features/pages/product/pro-page.tsx'));
const EnterprisePage = lazy(() => import('../features/pages/product/enterprise-page.tsx'));
const MobilePage = lazy(() => import('../features/pages/product/mobile-page.tsx'));
const AboutPage = lazy(() => import('../features/pages/product/about-page.tsx'));
const MissionPage = lazy(() => import('../features/pages/product/mission-page.tsx'));
const CareersPage = lazy(() => import('../features/pages/product/careers-page.tsx'));
const PartnersPage = lazy(() => import('../features/pages/product/partners-page.tsx'));
const HelpPage = lazy(() => import('../features/pages/help/help-page.tsx'));
const BlogPage = lazy(() => import('../features/pages/blog/blog-page.tsx'));
const GuidePage = lazy(() => import('../features/pages/blog/guide-page.tsx'));
const ApiPage = lazy(() => import('../features/pages/api/api-page.tsx'));
const PrivacyPage = lazy(() => import('../features/pages/legal/privacy-page.tsx'));
const TermsPage = lazy(() => import('../features/pages/legal/terms-page.tsx'));
const GdprPage = lazy(() => import('../features/pages/legal/gdpr-page.tsx'));
const DisclosurePage = lazy(() => import('../features/pages/legal/disclosure-page.tsx'));
const AuthPage = lazy(() => import('./pages/auth-page.tsx'));
const VerifyEmailPage = lazy(() => import('../features/auth/verify-email-page.tsx'));
const ResetPasswordPage = lazy(() => import('../features/auth/reset-password-page.tsx'));
const UnsubscribePage = lazy(() => import('../features/alerts/unsubscribe-page.tsx'));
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
const ExtensionPage = lazy(() => import('../features/devices/extension-page.tsx'));
const RecoveryPage = lazy(() => import('../features/recovery/recovery-page.tsx'));
const AffiliatePage = lazy(() => import('../features/affiliate/affiliate-page.tsx'));
const CookieSettingsPage = lazy(() => import('../features/consent/cookie-settings-page.tsx'));
const HistoryPage = lazy(() => import('./pages/history-page.tsx'));
const ProfilePage = lazy(() => import('./pages/profile-page.tsx'));

/** The build reads the paths below, for the gateway's 404s and the browser tests' sweep. */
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
                <Route path="ai-scan-engine" element={<EnginePage />} />
                <Route path="real-time-protection" element={<RealTimePage />} />
                <Route path="scamsieve-pro" element={<ProPage />} />
                <Route path={brandedPath('scamsieve-pro', PRODUCT.name)} element={<ProPage />} />
                <Route path="enterprise-solutions" element={<EnterprisePage />} />
                <Route path="mobile-app" element={<MobilePage />} />
                <Route path="about-scamsieve" element={<AboutPage />} />
                <Route path={brandedPath('about-scamsieve', PRODUCT.name)} element={<AboutPage />} />
                <Route path="our-mission" element={<MissionPage />} />
                <Route path="careers" element={<CareersPage />} />
                <Route path="partners" element={<PartnersPage />} />
                <Route path="help-center" element={<HelpPage />} />
                <Route path="security-blog" element={<BlogPage />} />
                <Route path="security-blog/:slug" element={<GuidePage notFound={<NotFoundPage />} />} />
                <Route path="api-documentation" element={<ApiPage />} />
                <Route path="privacy-policy" element={<PrivacyPage />} />
                <Route path="terms-of-service" element={<TermsPage />} />
                <Route path="gdpr-compliance" element={<GdprPage />} />
                <Route path="responsible-disclosure" element={<DisclosurePage />} />
                <Route path="auth" element={<AuthPage />} />
                <Route path="auth/verify-email" element={<VerifyEmailPage />} />
                <Route path="auth/reset-password" element={<ResetPasswordPage />} />
                <Route path="unsubscribe" element={<UnsubscribePage />} />
                <Route path="report" element={<ReportPage />} />
                <Route path="report/:id" element={<SharePage />} />
                <Route path="appeal" element={<AppealPage />} />
                <Route path="appeal/:id" element={<AppealStatusPage />} />
                <Route path="scam-database" element={<ScamDatabasePage />} />
                <Route path="family" element={<FamilyPage />} />
                <Route path="contact" element={<ContactPage />} />
                <Route path="extension" element={<ExtensionPage />} />
                <Route path="pricing" element={<PricingPage />} />
                <Route path="affiliate" element={<AffiliatePage />} />
                <Route path="cookie-settings" element={<CookieSettingsPage />} />
                <Route path="threat-intelligence" element={<ThreatIntelligencePage />} />
                <Route path="admin/:tab?/:section?" element={<AdminPage />} />
                <Route path="recovery" element={<RecoveryPage />} />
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

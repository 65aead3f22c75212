import type { BillingMode } from '@scamsieve/contracts/billing/billing';
import { databaseSettings } from '@scamsieve/platform/database/database';
import { isProduction, siteSettings } from '@scamsieve/platform/production';
import { secret, secretList, url, wholeNumber } from '@scamsieve/platform/settings';
import { string, type InferType } from 'yup';
import { providersSetting } from './oidc/providers-setting.ts';

export const authSettings = databaseSettings.concat(siteSettings).shape({
  AUTH_SEAL_KEYS: secretList(),
  AUTH_DATA_KEYS: secretList(),
  AUTH_HASH_KEY: secret(),
  NOTIFICATIONS_SEAL_KEYS: secretList(),
  ACCESS_TOKEN_SECONDS: wholeNumber(900, 2, 1800),
  REFRESH_GRACE_SECONDS: wholeNumber(30, 1, 300),
  SESSION_DAYS: wholeNumber(30, 1, 400),
  SIGNING_KEY_DAYS: wholeNumber(30, 1, 3650),
  SIGN_UP_ADDRESS_DAILY_LIMIT: wholeNumber(100, 0),
  GUARDIAN_QUIET_SECONDS: wholeNumber(1800, 1, 86_400),
  ADMIN_EMAIL_DOMAIN: string()
    .lowercase()
    .matches(/^[^\s@,*]+\.[^\s@,*]+$/u, '${path} must be one domain, such as example.org'),
  OIDC_PROVIDERS: providersSetting(),
  STRIPE_SECRET_KEY: string().test('stripe', '${path} needs STRIPE_WEBHOOK_SECRET and PUBLIC_URL', function (key) {
    const { STRIPE_WEBHOOK_SECRET, PUBLIC_URL } = this.parent as Record<string, unknown>;
    return !key || Boolean(STRIPE_WEBHOOK_SECRET && PUBLIC_URL);
  }),
  STRIPE_WEBHOOK_SECRET: string(),
  STRIPE_API_URL: url('https', 'http').default('https://api.stripe.com'),
  // Read only to know what the notifications service can do.
  SMTP_URL: string(),
  SMS_FROM: string(),
});

export type AuthSettings = InferType<typeof authSettings>;

export const hasLocalInbox = (settings: AuthSettings): boolean => !isProduction(settings) && !settings.SMTP_URL;

export function billingMode(settings: AuthSettings): BillingMode {
  if (settings.STRIPE_SECRET_KEY) return 'stripe';
  return isProduction(settings) ? 'off' : 'demo';
}

/** Injection token for `AuthSettings`. */
export const SETTINGS = Symbol('settings');

/** Injection token for the service's `Log`. */
export const LOG = Symbol('log');

import { databaseSettings } from '@scamsieve/platform/database/database';
import { isProduction, siteSettings } from '@scamsieve/platform/production';
import { secret, secretList, wholeNumber } from '@scamsieve/platform/settings';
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
  ADMIN_EMAIL_DOMAIN: string()
    .lowercase()
    .matches(/^[^\s@,*]+\.[^\s@,*]+$/u, '${path} must be one domain, such as example.org'),
  OIDC_PROVIDERS: providersSetting(),
  // Read only to know what the notifications service can do.
  SMTP_URL: string(),
  SMS_FROM: string(),
});

export type AuthSettings = InferType<typeof authSettings>;

export const hasLocalInbox = (settings: AuthSettings): boolean => !isProduction(settings) && !settings.SMTP_URL;

/** Injection token for `AuthSettings`. */
export const SETTINGS = Symbol('settings');

/** Injection token for the service's `Log`. */
export const LOG = Symbol('log');

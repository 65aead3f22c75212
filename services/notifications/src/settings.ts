import { databaseSettings } from '@scamsieve/platform/database/database';
import { isProduction, siteSettings } from '@scamsieve/platform/production';
import { secretList, url, wholeNumber } from '@scamsieve/platform/settings';
import addressparser from 'nodemailer/lib/addressparser';
import { string, type InferType, type StringSchema } from 'yup';

function requiredWith(schema: StringSchema, other: string): StringSchema {
  return schema.test(
    'required-with',
    `\${path} is required with ${other}`,
    (value, { parent }) => value !== undefined || (parent as Record<string, unknown>)[other] === undefined,
  );
}

/** The address in `Name <address>`; undefined unless there is exactly one. */
export function addressIn(mailbox: string): string | undefined {
  const [first, ...others] = addressparser(mailbox, { flatten: true });
  return others.length === 0 && /^[^\s@]+@[^\s@]+$/u.test(first?.address ?? '') ? first?.address : undefined;
}

const mailbox = string().test(
  'mailbox',
  '${path} must be one address, such as ScamSieve <no-reply@example.org>',
  (value) => value === undefined || addressIn(value) !== undefined,
);

export const notificationsSettings = databaseSettings.concat(siteSettings).shape({
  NOTIFICATIONS_SEAL_KEYS: secretList(),
  SMTP_URL: url('smtp', 'smtps'),
  MAIL_FROM: requiredWith(mailbox, 'SMTP_URL'),
  MAILS_PER_SECOND: wholeNumber(10, 2, 100_000),
  ALERT_FOLD_SECONDS: wholeNumber(10, 0, 3600),
  SMS_API_URL: url('https', 'http').default('https://api.twilio.com'),
  SMS_ACCOUNT_SID: requiredWith(string(), 'SMS_FROM'),
  SMS_AUTH_TOKEN: requiredWith(string(), 'SMS_FROM'),
  SMS_FROM: requiredWith(string(), 'SMS_ACCOUNT_SID'),
});

export type NotificationsSettings = InferType<typeof notificationsSettings>;

export const hasLocalInbox = (settings: NotificationsSettings): boolean =>
  !isProduction(settings) && !settings.SMTP_URL;

/** Where the links in alerts lead. No request is behind them to tell. */
export const siteOf = ({ PUBLIC_URL, PORT }: NotificationsSettings): string =>
  new URL(PUBLIC_URL ?? `http://localhost:${PORT}`).origin;

/** Injection token for `NotificationsSettings`. */
export const SETTINGS = Symbol('settings');

import { readSettings } from '@scamsieve/platform/settings';
import { hasLocalInbox, notificationsSettings } from './settings.ts';

const read = (given) =>
  readSettings(notificationsSettings, {
    DATABASE_URL: 'postgres://db',
    NOTIFICATIONS_SEAL_KEYS: 'k'.repeat(32),
    ...given,
  });

test.each([
  [{ SMTP_URL: 'smtp://mail.example' }, 'MAIL_FROM is required with SMTP_URL'],
  [{ SMTP_URL: 'mail.example:25' }, 'SMTP_URL must be a URL that starts with smtp://'],
  [{ MAIL_FROM: 'ScamSieve' }, 'MAIL_FROM must be one address'],
  [{ MAIL_FROM: 'a@example.org, b@example.org' }, 'MAIL_FROM must be one address'],
  [{ SMS_FROM: '+12025550100' }, /SMS_ACCOUNT_SID is required with SMS_FROM/],
  [{ SMS_ACCOUNT_SID: 'AC1', SMS_AUTH_TOKEN: 'token' }, 'SMS_FROM is required with SMS_ACCOUNT_SID'],
])('%j is refused', (given, message) => {
  expect(() => read(given)).toThrow(message);
});

test.each([
  [{}, true],
  [{ HOST: '0.0.0.0' }, false],
  [{ HOST: '0.0.0.0', PRODUCTION: 'false' }, true],
  [{ PUBLIC_URL: 'https://checker.example' }, false],
  [{ SMTP_URL: 'smtps://mail.example', MAIL_FROM: 'ScamSieve <no-reply@checker.example>' }, false],
])('with %j, there being a local inbox is %s', (given, expected) => {
  expect(hasLocalInbox(read(given))).toBe(expected);
});

import { READ_DASHBOARD } from '@scamsieve/contracts/affiliate/operations';
import { InProcessBroker } from '@scamsieve/platform/broker/in-process-broker';
import { Replies } from '@scamsieve/platform/requests/replies';
import { SERVICE_SECRETS } from '@scamsieve/platform/secrets/secrets-file';
import { readSettings } from '@scamsieve/platform/settings';
import { jest } from '@jest/globals';
import { Services } from '../services.ts';
import { gatewaySettings } from '../settings.ts';
import { exportPartner } from './export-partner.ts';
import { ReferralCookie } from './referral-cookie.ts';

const secrets = Object.fromEntries(SERVICE_SECRETS.map((name) => [name, name.repeat(4)]));
const settings = readSettings(gatewaySettings, { ...secrets, AFFILIATE_SEAL_KEYS: undefined });

afterEach(() => jest.useRealTimers());

test('without its key the affiliate service is not set up, and an account can still be exported', async () => {
  const broker = new InProcessBroker();
  const services = new Services(broker, new Replies(broker), settings, console);
  await expect(services.send(READ_DASHBOARD, { userId: 'ann' }, '1')).rejects.toMatchObject({ code: 'not_configured' });
  expect(await exportPartner(services, 'ann', '2')).toBeNull();
});

test('every gateway reads the referral cookie for 30 days, however long the browser keeps it', () => {
  jest.useFakeTimers();
  const cookies = {};
  const referrer = { code: 'CODE', userId: 'ann' };
  new ReferralCookie(settings).set({ setCookie: (name, value) => (cookies[name] = value) }, referrer);
  const other = new ReferralCookie(settings);
  jest.advanceTimersByTime(30 * 86_400_000 - 1);
  expect(other.read({ cookies })).toEqual(referrer);
  jest.advanceTimersByTime(1);
  expect(other.read({ cookies })).toBeUndefined();
});

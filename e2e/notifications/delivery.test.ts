import { NOTICE_REQUESTED, USER_DELETED } from '@scamsieve/contracts/auth/events';
import { EXPORT_DELIVERIES } from '@scamsieve/contracts/notifications/operations';
import { Replies } from '@scamsieve/platform/requests/replies';
import { RequestClient } from '@scamsieve/platform/requests/request-client';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { eventually } from '../support/client.ts';
import { silentLog } from '../support/stores.ts';
import { alerts } from './alerts.ts';
import { CODE, eventOf, noticeTo, SEAL_KEY, TOKEN } from './notices.ts';
import { startSmsServer, startSmtpServer } from './providers.ts';
import { prepareServices } from './services.ts';

const steps = [];
const onStop = (step) => steps.unshift(step);
let services, smtp, sms, client;

const restart = () => services.restart({ ...smtp.settings, ...sms.settings, ALERT_FOLD_SECONDS: '600' });
const ask = (operation, request) =>
  client.send(operation, request, { requestId: 'test', deadline: Date.now() + 30_000 });
const publish = (event) => services.broker.publish(event).then(() => event);
const reaches = (event, row) => eventually(async () => expect(await services.delivery(event)).toMatchObject(row));
const deliver = async (...notice) => {
  const event = await publish(noticeTo(...notice));
  await reaches(event, { status: 'sent' });
  return event;
};
const parts = { ask };

beforeAll(async () => {
  [smtp, sms] = [await startSmtpServer(onStop), await startSmsServer(onStop)];
  services = await prepareServices(onStop);
  client = new RequestClient(services.broker, new Replies(services.broker), new Sealer([SEAL_KEY]), silentLog);
  await restart();
  Object.assign(parts, { services, smtp });
});
afterAll(async () => {
  for (const step of steps) await step();
});

test('a mail arrives with both parts, and its content is then erased', async () => {
  const event = await deliver('amal@example.org', { language: 'ar' });
  expect(smtp.mailsTo('amal@example.org')).toMatchObject([
    {
      from: { name: 'ScamSieve', address: 'no-reply@checker.example' },
      subject: 'اختر كلمة مرور جديدة',
      messageId: `<${event.id}@checker.example>`,
      text: expect.stringContaining(`#token=${TOKEN}`),
      html: expect.stringContaining('dir="rtl"'),
    },
  ]);
  await reaches(event, { attempts: 1, sealed_content: null, channel: 'email', template: 'reset_password' });
});

test('an event or a job that comes twice sends one mail', async () => {
  let release;
  smtp.hold = new Promise((resolve) => (release = resolve));
  const event = await publish(noticeTo('twice@example.org'));
  await publish(event);
  await eventually(() => expect(smtp.mailsTo('twice@example.org')).toHaveLength(1));
  await services.jobs.add('notices', [{ id: 'during', data: { id: event.id, attempts: 0 } }]);
  release();
  await reaches(event, { status: 'sent' });
  await services.jobs.add('notices', [{ id: 'after', data: { id: event.id, attempts: 1 } }]);
  await eventually(async () => expect(await services.sql('SELECT FROM jobs.job')).toEqual([]));
  expect(smtp.mailsTo('twice@example.org')).toHaveLength(1);
});

test('a temporary failure is tried again, and a permanent one is not', async () => {
  smtp.refusals = { 'busy@example.org': [451], 'gone@example.org': [550] };
  sms.refusals = { '+12025550111': [[429, 20429]], '+12025550112': [[400, 21211]] };
  const [gone, invalid, busy, limited] = await Promise.all(
    ['gone@example.org', '+12025550112', 'busy@example.org', '+12025550111'].map((to) => publish(noticeTo(to))),
  );
  await reaches(busy, { status: 'sent', attempts: 2, last_failure: 'smtp_451' });
  await reaches(limited, { status: 'sent', attempts: 2, last_failure: 'sms_429_20429', channel: 'sms' });
  await reaches(gone, { status: 'failed', attempts: 1, last_failure: 'smtp_550' });
  await reaches(invalid, { status: 'failed', attempts: 1, last_failure: 'sms_400_21211' });
  expect(smtp.offers.filter((to) => to === 'gone@example.org')).toHaveLength(1);
  expect(sms.texts).toEqual([{ To: '+12025550111', From: '+12025550100', Body: expect.stringContaining(CODE) }]);
});

test('a mail waits for a refused SMTP password to be mended, through a restart', async () => {
  const { password } = smtp;
  smtp.password = 'another';
  const event = await publish(noticeTo('patient@example.org'));
  await reaches(event, { status: 'pending', last_failure: 'smtp_535' });
  smtp.password = password;
  await restart();
  await reaches(event, { status: 'sent' });
});

test('a notice that is too late, or keeps failing until then, is erased unsent', async () => {
  smtp.refusals = { 'full@example.org': Array(20).fill(452) };
  const late = await publish(noticeTo('late@example.org', { expiresAt: new Date(0) }));
  const full = await publish(noticeTo('full@example.org', { expiresAt: new Date(Date.now() + 3000) }));
  await reaches(late, { status: 'expired', attempts: 0, sealed_content: null });
  await reaches(full, { status: 'expired', sealed_content: null });
  expect([...smtp.mailsTo('late@example.org'), ...smtp.mailsTo('full@example.org')]).toEqual([]);
});

test.each(['a@example.org\r\nBcc: b@example.org', 'a@example.org, b@example.org', 'nobody'])(
  'the recipient %j gets nothing',
  async (to) => {
    await reaches(await publish(noticeTo(to)), { status: 'failed', last_failure: 'invalid_recipient' });
    expect(smtp.offers).not.toContain('b@example.org');
  },
);

test('a notice that cannot be read becomes a dead letter, which goes with its account', async () => {
  await publish(eventOf(NOTICE_REQUESTED, { userId: 'someone', sealed: 'AAAA' }));
  await publish(noticeTo('future@example.org', { template: 'constructor' }));
  expect(await services.sql('SELECT reason FROM notifications.dead_letters ORDER BY failed_at')).toEqual([
    { reason: expect.stringContaining('check NOTIFICATIONS_SEAL_KEYS') },
    { reason: expect.stringContaining('template that this release does not know') },
  ]);
  await publish(eventOf(USER_DELETED, { userId: 'someone' }));
  expect(await services.sql('SELECT FROM notifications.dead_letters')).toHaveLength(1);
});

test("a user's deliveries are exported, and erased with the account, even one that comes late", async () => {
  const exported = async (userId) => (await ask(EXPORT_DELIVERIES, { userId })).items;
  const { id } = await deliver('leaver@example.org', { userId: 'leaver' });
  await deliver('stayer@example.org', { userId: 'stayer' });
  const [createdAt, finishedAt] = Array(2).fill(expect.stringMatching(/^\d{4}-.*Z$/));
  expect(await exported('leaver')).toEqual([
    { id, template: 'reset_password', channel: 'email', status: 'sent', attempts: 1, createdAt, finishedAt },
  ]);

  await publish(eventOf(USER_DELETED, { userId: 'leaver' }));
  await publish(noticeTo('leaver@example.org', { userId: 'leaver' }));
  expect(await exported('leaver')).toEqual([]);
  expect(await exported('stayer')).toHaveLength(1);
});

test('the record is kept for 90 days, and the content of a failed notice until it expires', async () => {
  const [kept, old] = [await deliver('kept@example.org'), await deliver('old@example.org')];
  const age = 'UPDATE notifications.deliveries SET created_at = now() - make_interval(days => $2) WHERE id = $1';
  await services.sql(age, [kept.id, 89]);
  await services.sql(age, [old.id, 91]);
  const failed = "SELECT FROM notifications.deliveries WHERE status = 'failed' AND sealed_content IS NOT NULL";
  expect(await services.sql(failed)).not.toEqual([]);
  await services.sql('UPDATE notifications.deliveries SET expires_at = now()');
  await restart();
  await eventually(async () => expect(await services.delivery(old)).toBeUndefined());
  expect(await services.delivery(kept)).toBeDefined();
  await eventually(async () => expect(await services.sql(failed)).toEqual([]));
});

describe('alerts', () => alerts(parts));

test('no address, token, code or password is in the logs or the table', async () => {
  const rows = await services.sql(`SELECT *, encode(sealed_content, 'escape') FROM notifications.deliveries`);
  expect(services.logs()).toContain('smtp_550');
  expect(services.logs() + JSON.stringify(rows)).not.toMatch(
    new RegExp(`example\\.org|1202555|${TOKEN}|${CODE}|p(@|%40)ssword|sms-auth-token`),
  );
});

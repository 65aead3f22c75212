import { USER_DELETED } from '@scamsieve/contracts/auth/events';
import { once } from 'node:events';
import { get } from 'node:http';
import { eventually } from '../support/client.ts';
import { startEmbedded } from '../support/embedded.ts';
import { readInbox, waitForMail } from '../support/inbox.ts';
import { query } from '../support/postgres.ts';
import { startStores } from '../support/stores.ts';
import { CODE, eventOf, noticeTo, publishThroughOutbox, SEAL_KEY, TOKEN } from './notices.ts';
import { startSmtpServer } from './providers.ts';

const steps = [];
const onStop = (step) => steps.unshift(step);
let server, DATABASE_URL;

const sql = (text, values) => query(DATABASE_URL, text, values);

async function restart(settings) {
  await server?.stop();
  server = await startEmbedded({ DATABASE_URL, NOTIFICATIONS_SEAL_KEYS: SEAL_KEY, ...settings });
}

const publish = (event) => publishThroughOutbox(DATABASE_URL, event);

/** Not fetch, which would not send a Host of our choice. */
async function statuses(headers = {}) {
  const statusOf = async (path) => (await once(get(server.url + path, { headers }), 'response'))[0].resume().statusCode;
  return [...new Set(await Promise.all(['/inbox', '/inbox/styles.css', '/api/inbox'].map(statusOf)))];
}

beforeAll(async () => {
  ({ DATABASE_URL } = (await startStores(onStop)).settings);
  onStop(() => server?.stop());
  await restart({ TRUSTED_PROXIES: 'loopback' });
});
afterAll(async () => {
  for (const step of steps) await step();
});

test('mails and texts are listed by recipient, newest first, and are sealed at rest', async () => {
  const reset = await publish(noticeTo('jo@example.org'));
  const changed = await publish(noticeTo('jo@example.org', { template: 'password_changed' }));
  await publish(noticeTo('+12025550123'));
  expect(await waitForMail(server.url, '+12025550123')).toMatchObject({ text: expect.stringContaining(CODE) });
  expect(await waitForMail(server.url, 'Jo@Example.org', /^Choose a new/)).toEqual({
    id: reset.id,
    to: 'jo@example.org',
    subject: 'Choose a new password',
    text: expect.stringContaining(TOKEN),
    createdAt: expect.stringMatching(/Z$/),
  });
  await waitForMail(server.url, 'jo@example.org', /was changed/);
  expect((await readInbox(server.url, 'jo@example.org')).map(({ id }) => id)).toEqual([changed.id, reset.id]);
  expect(await readInbox(server.url, 'nobody@example.org')).toEqual([]);

  const stored = await sql(`SELECT encode(sealed_recipient || sealed_message, 'escape') FROM notifications.inbox`);
  expect(stored).toHaveLength(3);
  expect(JSON.stringify(stored) + server.logs()).not.toMatch(new RegExp(`example\\.org|1202555|${TOKEN}|${CODE}`));
});

test('the page has working links, no inline style, and no markup from an address', async () => {
  const to = '<b>"x"</b>@example.org';
  await publish(noticeTo(to));
  await waitForMail(server.url, to);
  const read = async (path) => (await fetch(`${server.url}${path}?${new URLSearchParams({ to })}`)).text();
  const [page, styles] = [await read('/inbox'), await read('/inbox/styles.css')];
  expect(page).toContain(`href="https://checker.example/auth/reset-password#token=${TOKEN}"`);
  expect(page).not.toMatch(/ style=|<b>|jo@example/);
  const classes = [...page.matchAll(/class="(\w+)"/g)].map(([, name]) => name);
  expect(classes.length).toBeGreaterThan(5);
  expect(classes.filter((name) => !styles.includes(`.${name} {`))).toEqual([]);
});

test('a bad filter is named', async () => {
  const response = await fetch(`${server.url}/api/inbox?to=a&to=b`);
  expect(await response.json()).toMatchObject({ status: 400, errors: [{ field: 'to' }] });
});

test.each([
  { forwarded: 'for=127.0.0.1' },
  { 'x-forwarded-for': '127.0.0.1' },
  { 'x-forwarded-host': 'localhost' },
  { 'x-forwarded-port': '' },
  { 'x-real-ip': '127.0.0.1' },
  { via: '1.1 proxy' },
  { host: 'checker.example' },
])('a request with %j is refused', async (headers) => {
  expect([await statuses(), await statuses(headers)]).toEqual([[200], [404]]);
});

test("a deleted user's mails go", async () => {
  await publish(noticeTo('leaver@example.org', { userId: 'leaver' }));
  await waitForMail(server.url, 'leaver@example.org');
  await publish(eventOf(USER_DELETED, { userId: 'leaver' }));
  expect(await readInbox(server.url, 'leaver@example.org')).toEqual([]);
  expect(await readInbox(server.url, 'jo@example.org')).toHaveLength(2);
});

test('it keeps the newest 500', async () => {
  await sql(`
    WITH older AS (
      INSERT INTO notifications.deliveries (id, template, channel, status, expires_at)
      SELECT gen_random_uuid(), 'verify_email', 'email', 'sent', now() FROM generate_series(1, 600) RETURNING id
    ) INSERT INTO notifications.inbox (delivery_id, created_at, sealed_recipient, sealed_message)
      SELECT id, now() - interval '1 hour', '', '' FROM older`);
  await publish(noticeTo('last@example.org'));
  await eventually(async () => expect(await sql('SELECT FROM notifications.inbox')).toHaveLength(500));
  expect((await readInbox(server.url))[0].to).toBe('last@example.org');
});

test('with a mail server there is no inbox', async () => {
  await restart((await startSmtpServer(onStop)).settings);
  expect(await statuses()).toEqual([404]);
});

test('in production there is no inbox, and without a mail server there is a warning and deliveries fail', async () => {
  expect(server.logs()).not.toContain('SMTP_URL is not set');
  await restart({ PUBLIC_URL: 'https://checker.example' });
  expect(await statuses()).toEqual([404]);
  expect(server.logs()).toContain('SMTP_URL is not set');
  const { id } = await publish(noticeTo('jo@example.org'));
  const read = () => sql('SELECT * FROM notifications.deliveries WHERE id = $1', [id]);
  // Its content stays, so that an admin can retry it once there is a mail server.
  const failed = { status: 'failed', last_failure: 'not_configured', sealed_content: expect.anything() };
  await eventually(async () => expect(await read()).toMatchObject([failed]));
});

import { Redis } from 'ioredis';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Mailpit } from '../../infra/local/mailpit.ts';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { noticeTo, SEAL_KEY, TOKEN } from '../notifications/notices.ts';
import { eventually, SCAM, Visitor } from '../support/client.ts';
import { START_TIMEOUT_MS } from '../support/deployment.ts';
import { register } from '../support/members.ts';
import { query } from '../support/postgres.ts';
import { connectKafka } from '../support/stores.ts';

const mailFolder = mkdtempSync(join(tmpdir(), 'scamsieve-mail-'));
let cluster, folder, discard, kafka, redis, mailpit, unsubscribeSecret;

const publish = (event) => kafka.publish(event).then(() => event);
const delivery = async ({ id }) =>
  (await query(cluster.settings.DATABASE_URL, 'SELECT * FROM notifications.deliveries WHERE id = $1', [id]))[0];
/** As if the 30 seconds after which a job is taken for lost had passed. */
const makeOverdue = () =>
  query(
    cluster.settings.DATABASE_URL,
    "UPDATE notifications.deliveries SET enqueue_at = now() WHERE status = 'pending'",
  );
const isSentOnce = (event) =>
  eventually(async () => {
    await makeOverdue();
    expect(await delivery(event)).toMatchObject({ status: 'sent', attempts: 1 });
  }, 90_000);
const mailTo = (address, subject) =>
  eventually(async () => {
    const { ID } = (await mailpit.list()).find(({ To, Subject }) => To[0].Address === address && subject.test(Subject));
    return { ...(await mailpit.read(`message/${ID}`)), headers: await mailpit.read(`message/${ID}/headers`) };
  });

beforeAll(async () => {
  mailpit = await Mailpit.prepare(mailFolder);
  await mailpit.server.start();
  const settings = { NOTIFICATIONS_SEAL_KEYS: SEAL_KEY, ALERT_FOLD_SECONDS: '0', ...mailpit.settings };
  ({ cluster, folder, discard } = await startTemporaryCluster({ settings }));
  kafka = connectKafka(cluster);
  redis = new Redis(cluster.settings.REDIS_JOBS_URL).on('error', () => undefined);
}, START_TIMEOUT_MS);
afterAll(async () => {
  redis?.disconnect();
  await kafka?.close();
  await discard?.();
  await mailpit?.server.stop();
  rmSync(mailFolder, { recursive: true });
});

test('a notice passes through Kafka, Redis and the worker to the mail server', async () => {
  const { id } = await publish(noticeTo('first@example.org'));
  expect(await mailTo('first@example.org', /password/)).toMatchObject({
    MessageID: `${id}@checker.example`,
    Text: expect.stringContaining(TOKEN),
  });
  await eventually(() => expect(readFileSync(cluster.server('worker-1').logFile, 'utf8')).toContain(id));
});

test("a subscriber's high-risk scan becomes a mail, whose header unsubscribes in one click", async () => {
  const member = await register(cluster, { language: 'ar' });
  const [, token] = /#token=([\w-]+)/.exec((await mailTo(member.email, /./)).Text);
  await member.ok('POST /api/auth/verify-email', { token });
  await member.ok('POST /api/billing/trial', {});
  const isPro = 'SELECT FROM notifications.subscribers WHERE pro_until > now()';
  await eventually(async () => expect(await query(cluster.settings.DATABASE_URL, isPro)).toHaveLength(1));
  expect((await member.scan(SCAM)).body.riskLevel).toBe('high');

  const { Text, HTML, headers } = await mailTo(member.email, /^تنبيه تهديد: خطر مرتفع$/);
  expect(HTML).toContain('<html lang="ar" dir="rtl">');
  for (const part of [Text, HTML]) expect(part.match(/paypal-unlock-4x\S+?top/g)).toEqual(['paypal-unlock-4x[.]top']);
  const link = headers['List-Unsubscribe'][0].slice(1, -1);
  const body = new URLSearchParams(headers['List-Unsubscribe-Post'][0]);
  unsubscribeSecret = link.slice(-32);
  expect(link.startsWith(cluster.url)).toBe(true);
  await new Visitor('').call(link, { method: 'POST', body });
  expect(await member.ok('GET /api/auth/user')).toMatchObject({ emailAlerts: false });
});

test('a job holds only ids, and is made again when Redis loses it', async () => {
  await cluster.server('worker-1').stop();
  const event = await publish(noticeTo('wiped@example.org'));
  const data = () => redis.hget(`bull:notices:${event.id}.0`, 'data');
  await eventually(async () => expect(JSON.parse(await data())).toEqual({ id: event.id, attempts: 0 }));
  await redis.flushall();
  await cluster.start();
  await isSentOnce(event);
}, 180_000);

test('while Redis is down notices are recorded and the processes can restart, and afterwards mail goes out', async () => {
  await cluster.server('redis-jobs').stop('SIGKILL');
  const event = await publish(noticeTo('waiting@example.org'));
  await eventually(async () => expect(await delivery(event)).toMatchObject({ status: 'pending' }));
  const restart = (server) => server.stop().then(() => server.start());
  await Promise.all(['worker-1', 'notifications-1'].map((name) => restart(cluster.server(name))));
  await cluster.start();
  await isSentOnce(event);
}, 240_000);

test('no address, token or scanned text is in the files of Kafka or Redis, or in a log', () => {
  const files = ['kafka', 'redis-jobs', 'logs']
    .flatMap((name) => readdirSync(join(folder, name), { recursive: true, withFileTypes: true }))
    .filter(({ name }) => /\.(log|aof)$/.test(name));
  const all = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join('');
  const readable = ['auth.notice_requested', 'scan.scans_rated', 'bull:notices'];
  const secret = ['@example.org', TOKEN, unsubscribeSecret, 'account is locked', 'paypal-unlock'];
  expect([...readable, ...secret].filter((text) => all.includes(text))).toEqual(readable);
});

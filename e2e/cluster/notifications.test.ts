import { Redis } from 'ioredis';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { noticeTo, SEAL_KEY, TOKEN } from '../notifications/notices.ts';
import { eventually } from '../support/client.ts';
import { START_TIMEOUT_MS } from '../support/deployment.ts';
import { waitForMail } from '../support/inbox.ts';
import { query } from '../support/postgres.ts';
import { connectKafka } from '../support/stores.ts';

let cluster, folder, discard, kafka, redis;

const publish = (event) => kafka.publish(event).then(() => event);
const delivery = async ({ id }) =>
  (await query(cluster.settings.DATABASE_URL, 'SELECT * FROM notifications.deliveries WHERE id = $1', [id]))[0];
const isSentOnce = (event) =>
  eventually(async () => expect(await delivery(event)).toMatchObject({ status: 'sent', attempts: 1 }), 90_000);

beforeAll(async () => {
  ({ cluster, folder, discard } = await startTemporaryCluster({ settings: { NOTIFICATIONS_SEAL_KEYS: SEAL_KEY } }));
  kafka = connectKafka(cluster);
  redis = new Redis(cluster.settings.REDIS_JOBS_URL).on('error', () => undefined);
}, START_TIMEOUT_MS);
afterAll(async () => {
  redis?.disconnect();
  await kafka?.close();
  await discard?.();
});

test('a notice passes through Kafka, Redis and the worker to the inbox', async () => {
  const { id } = await publish(noticeTo('first@example.org'));
  expect(await waitForMail(cluster.url, 'first@example.org')).toMatchObject({
    id,
    text: expect.stringContaining(TOKEN),
  });
  await eventually(() => expect(readFileSync(cluster.server('worker-1').logFile, 'utf8')).toContain(id));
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
  for (const name of ['worker-1', 'notifications-1']) {
    await cluster.server(name).stop();
    await cluster.server(name).start();
  }
  await cluster.start();
  await isSentOnce(event);
}, 240_000);

test('no address or token is in the files of Kafka or Redis, or in a log', () => {
  const files = ['kafka', 'redis-jobs', 'logs']
    .flatMap((name) => readdirSync(join(folder, name), { recursive: true, withFileTypes: true }))
    .filter(({ name }) => /\.(log|aof)$/.test(name));
  const all = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join('');
  const found = ['auth.notice_requested', 'bull:notices', '@example.org', TOKEN].filter((text) => all.includes(text));
  expect(found).toEqual(['auth.notice_requested', 'bull:notices']);
});

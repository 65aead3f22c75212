import { THREAT_DETECTED } from '@scamsieve/contracts/scan/events';
import { Redis } from 'ioredis';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { eventually, INNOCENT, SCAM, Visitor } from '../support/client.ts';
import { START_TIMEOUT_MS } from '../support/deployment.ts';
import { takeAway } from '../support/outage.ts';
import { query } from '../support/postgres.ts';
import { connectKafka } from '../support/stores.ts';

const settings = { TRUSTED_PROXIES: 'loopback', GUEST_SCAN_LIMIT: '2', REQUEST_DEADLINE_MS: '3000' };

let cluster, folder, discard;
beforeAll(
  async () => void ({ cluster, folder, discard } = await startTemporaryCluster({ settings })),
  START_TIMEOUT_MS,
);
afterAll(() => discard());

const pids = () => ['gateway-1', 'scan-1'].map((name) => cluster.server(name).pid);
const recovers = () =>
  eventually(async () => expect((await new Visitor(cluster.url).scan(INNOCENT)).status).toBe(200), 90_000);

test.each([
  ['scan-1', 'SIGTERM'],
  ['kafka', 'SIGTERM'],
  ['kafka', 'SIGKILL'],
  ['kafka', 'SIGSTOP'],
  ['postgres', 'SIGINT'],
])(
  'without %s (%s) a scan gets 503 and costs nothing; then all recovers by itself',
  async (name, signal) => {
    const guest = new Visitor(cluster.url);
    expect((await guest.scan(INNOCENT)).status).toBe(200);
    const [gateway, scan] = pids();

    const bringBack = await takeAway(cluster.server(name), signal);
    try {
      const { status, body, headers } = await guest.scan(SCAM);
      expect([status, body.code, headers.get('retry-after')]).toEqual([503, 'service_unavailable', '5']);
      expect((await guest.call('/readyz')).status).toBe(503);
      expect((await guest.call('/healthz')).status).toBe(200);
      expect((await guest.call('/')).status).toBe(200);
    } finally {
      await bringBack();
    }

    await recovers();
    await eventually(async () => expect(await guest.remaining()).toBe(1));
    expect(pids()).toEqual([gateway, name === 'scan-1' ? expect.any(Number) : scan]);
  },
  180_000,
);

test.each(['SIGTERM', 'SIGSTOP'])('without the cache (%s) scans go on, and no quota comes back', async (signal) => {
  const guest = new Visitor(cluster.url);
  await guest.scan(SCAM);
  const bringBack = await takeAway(cluster.server('redis-cache'), signal);
  try {
    const { body, headers } = await guest.scan(SCAM);
    expect(body.riskLevel).toBe('high');
    expect(headers.get('ratelimit')).toMatch(/r=\d+/);
  } finally {
    await bringBack();
  }
  expect((await guest.scan(SCAM)).status).toBe(429);
});

test('a high verdict is announced on Kafka, and its text is readable in no store or log', async () => {
  const redis = new Redis(cluster.settings.REDIS_CACHE_URL);
  const kafka = connectKafka(cluster);
  const announced = [];
  kafka.follow(THREAT_DETECTED.topic, 'test', async (body) => void announced.push(JSON.parse(body)));
  try {
    await redis.flushall();
    const guest = await eventually(async () => {
      const visitor = new Visitor(cluster.url);
      const { body } = await visitor.scan(`${SCAM}/marmalade`);
      expect(await redis.keys('verdict:*')).toHaveLength(1);
      return { address: visitor.address, scanId: body.id };
    });
    await eventually(() =>
      expect(announced.map(({ data }) => data)).toContainEqual(
        expect.objectContaining({ scanId: guest.scanId, contentType: 'message' }),
      ),
    );

    const keys = await redis.keys('*');
    const files = ['kafka', 'logs']
      .flatMap((name) => readdirSync(join(folder, name), { recursive: true }).map((file) => join(folder, name, file)))
      .filter((file) => file.endsWith('.log'));
    const everything = [
      ...keys,
      ...(await redis.mget(keys)),
      ...files.map((file) => readFileSync(file, 'latin1')),
    ].join();
    expect(everything).toContain(guest.scanId);
    for (const secret of ['marmalade', 'paypal-unlock', guest.address]) expect(everything.includes(secret)).toBe(false);
    expect(JSON.stringify(await query(cluster.settings.DATABASE_URL, 'SELECT * FROM scan.scans'))).not.toContain(
      'marmalade',
    );
  } finally {
    redis.disconnect();
    await kafka.close();
  }
}, 120_000);

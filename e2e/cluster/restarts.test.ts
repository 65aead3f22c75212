import { setTimeout as sleep } from 'node:timers/promises';
import { RAISED_LIMITS, startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { eventually, SCAM, Visitor } from '../support/client.ts';
import { START_TIMEOUT_MS } from '../support/deployment.ts';
import { takeAway } from '../support/outage.ts';
import { query } from '../support/postgres.ts';

const CALLERS = 20;
const MAX_SCANS_PER_CALLER = 5000;

let cluster, discard;
beforeAll(async () => {
  ({ cluster, discard } = await startTemporaryCluster({ gateways: 2, scanReplicas: 2, settings: RAISED_LIMITS }));
}, START_TIMEOUT_MS);
afterAll(() => discard());

/** Scans steadily through the balancer, with no retries, while each server is restarted in turn. */
async function restartUnderLoad(names, signal) {
  await query(cluster.settings.DATABASE_URL, 'TRUNCATE scan.scans, scan.quota_counters CASCADE');
  const ids = [];
  const failures = [];
  let running = true;
  const callers = Array.from({ length: CALLERS }, async (_, caller) => {
    const visitor = new Visitor(cluster.url);
    for (let count = 0; running && count < MAX_SCANS_PER_CALLER; count++) {
      const { status, body } = await visitor.scan(`${SCAM} ${caller}-${count}`).catch((error) => ({ body: error }));
      if (status === 200) ids.push(body.id);
      else failures.push({ status, body });
      await sleep(50);
    }
  });
  const scansGoOn = () => {
    const wanted = ids.length + 20 * CALLERS;
    return eventually(() => expect(ids.length).toBeGreaterThan(wanted));
  };

  try {
    for (const name of names) {
      await scansGoOn();
      const bringBack = await takeAway(cluster.server(name), signal);
      await scansGoOn().finally(bringBack);
    }
    await scansGoOn();
  } finally {
    running = false;
    await Promise.all(callers);
  }

  expect(failures).toEqual([]);
  const stored = await query(cluster.settings.DATABASE_URL, 'SELECT id FROM scan.scans');
  expect(stored.map(({ id }) => id).sort()).toEqual(ids.sort());
  const [{ charged }] = await query(
    cluster.settings.DATABASE_URL,
    "SELECT sum(used)::integer AS charged FROM scan.quota_counters WHERE key LIKE 'guest:%'",
  );
  expect(charged).toBe(ids.length);
  process.stdout.write(
    `${signal} ${names.join(', ')}: ${ids.length} scans, none failed, each stored and charged once\n`,
  );
}

test('restarting each gateway and scan replica in turn fails no request', async () => {
  await restartUnderLoad(['gateway-1', 'gateway-2', 'scan-1', 'scan-2'], 'SIGTERM');
}, 300_000);

test('nor does killing one of each', async () => {
  await restartUnderLoad(['gateway-1', 'scan-1'], 'SIGKILL');
}, 300_000);

test('nor does a scan replica that freezes with its connections open', async () => {
  await restartUnderLoad(['scan-2'], 'SIGSTOP');
}, 300_000);

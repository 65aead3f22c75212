import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Site } from './site.ts';

const USERS = 2000;
const AT_ONCE = 50;
const SCAM = 'Your account is locked. Reply with your PIN and card number now: http://paypal-unlock.example/login';
const ALERTS = "notifications.deliveries WHERE template = 'threat_alert'";
const IN_FLIGHT = `SELECT id FROM ${ALERTS} AND status = 'pending' AND attempts > 0 AND next_attempt_at IS NULL`;

/** Each user scans a scam while the mail server is down. Then a worker is killed, and then Redis is wiped. */
export async function surviveOutages(site: Site): Promise<boolean> {
  const { cluster, database, mailpit } = site;
  const sent = (): Promise<number> => site.count(`${ALERTS} AND status = 'sent'`);
  const users = await site.addUsers('scanner', USERS);
  await mailpit.server.stop();
  const start = Date.now();
  for (let from = 0; from < USERS; from += AT_ONCE) {
    const scans = users.slice(from, from + AT_ONCE).map(async ({ key }) => {
      await (await site.call('POST /api/scan', { content: SCAM }, { authorization: `Bearer ${key}` })).text();
    });
    await Promise.all(scans);
  }
  await until('each has failed', async () => (await site.count(`${ALERTS} AND last_failure IS NOT NULL`)) === USERS);
  await mailpit.server.start();
  const downSeconds = (Date.now() - start) / 1000;

  await until('a third is sent', async () => (await sent()) >= USERS / 3, 100);
  await cluster.server('worker-1').stop('SIGKILL');
  // Lets Postgres finish what the worker had sent to it.
  await sleep(1000);
  const inFlight = (await database.query<{ id: string }>(IN_FLIGHT)).rows.map(({ id }) => id);
  const atKill = await sent();
  await cluster.server('worker-1').start();

  await until('two thirds are sent', async () => (await sent()) >= (2 * USERS) / 3, 100);
  const redis = new Redis(cluster.settings.REDIS_JOBS_URL ?? '');
  await redis.flushall().finally(() => redis.disconnect());
  const atWipe = await sent();
  await until('none is pending', async () => (await site.count(`${ALERTS} AND status = 'pending'`)) === 0);

  const arrived = await site.arrived('scanner');
  const repeated = [...arrived.values()].filter((ids) => ids.length > 1);
  const isExplained = (ids: string[]): boolean =>
    new Set(ids).size === 1 && inFlight.some((id) => ids[0]?.startsWith(id));
  const [lost, unexplained] = [USERS - arrived.size, repeated.filter((ids) => !isExplained(ids)).length];
  console.table({
    Users: USERS,
    'Seconds without a mail server': Math.round(downSeconds),
    'Sent at the kill': atKill,
    'In flight at the kill': inFlight.length,
    'Sent at the wipe': atWipe,
    Lost: lost,
    'Arrived twice': repeated.length,
    '… not in flight, or with another Message-ID': unexplained,
    'Seconds in all': Math.round((Date.now() - start) / 1000),
  });
  return lost === 0 && unexplained === 0;
}

import { readSettings, wholeNumber } from '@scamsieve/platform/settings';
import { availableParallelism, cpus } from 'node:os';
import pg from 'pg';
import { object } from 'yup';
import type { Cluster } from '../../infra/local/cluster.ts';
import { LOOPBACK } from '../../infra/local/ports.ts';
import { RAISED_LIMITS, startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { rspamdVersion, withRspamd, type Rspamd } from '../engine/rspamd.ts';
import { sampleText, TEMPLATE_COUNT } from '../texts.ts';
import { idlePercent, microsecondsEach, peakMegabytes, showByServer, watchMemory } from './costs.ts';
import { addUsers, countScans, growTenfold, settle } from './growth.ts';
import { measure, typical, type Figures, type Load } from './load.ts';
import { keepSigningIn, registerMembers } from './members.ts';
import { offer } from './offered-load.ts';
import { measureRspamd, trivialServer } from './yardsticks.ts';

const { BENCH_CONNECTIONS, BENCH_ROUNDS, BENCH_SECONDS, BENCH_SOAK_MINUTES } = readSettings(
  object({
    BENCH_CONNECTIONS: wholeNumber(256, 1, 2000),
    BENCH_ROUNDS: wholeNumber(3, 1, 9),
    BENCH_SECONDS: wholeNumber(10, 1, 120),
    BENCH_SOAK_MINUTES: wholeNumber(15, 0, 20),
  }),
  process.env,
);
const WARM_UP_SECONDS = 20;
/** Before the site grows tenfold. */
const [STORED_USERS, ACTIVE_USERS] = [5000, 30];
const SIGN_INS_A_SECOND = 5;
const [TRIVIAL, SIGNED_IN] = ['Trivial Nest route', 'Signed-in scans'];

type Loads = Record<string, () => Promise<Figures>>;

const rateIn = (results: Map<string, Figures>, name: string): number => results.get(name)?.perSecond ?? NaN;

/** The loads take turns, so that a slow spell of the machine falls on all of them. */
async function inTurns(database: pg.Client, loads: Loads): Promise<Map<string, Figures>> {
  const rounds = new Map<string, Figures[]>(Object.keys(loads).map((name) => [name, []]));
  for (let round = 0; round < BENCH_ROUNDS; round++) {
    for (const [name, load] of Object.entries(loads)) {
      await settle(database);
      rounds.get(name)?.push(await load());
    }
  }
  const results = new Map([...rounds].map(([name, figures]) => [name, typical(figures)]));
  const rowOf = ({ perSecond, ...rest }: Figures): object => ({
    'a second': Math.round(perSecond),
    '% of trivial': Number(((100 * perSecond) / rateIn(results, TRIVIAL)).toFixed(1)),
    ...rest,
  });
  console.table(Object.fromEntries([...results].map(([name, figures]) => [name, rowOf(figures)])));
  return results;
}

async function benchmark(cluster: Cluster, database: pg.Client, route: Load, rspamd?: Rspamd): Promise<void> {
  let serial = TEMPLATE_COUNT;
  const nextText = (): string => sampleText(serial++);
  const scans = { url: `${cluster.url}/api/scan`, connections: BENCH_CONNECTIONS };
  const distinct = { ...scans, nextBody: () => ({ content: nextText() }) };
  const members = await registerMembers(cluster.url, 10 * ACTIVE_USERS);
  const by = (count: number): Load => ({ ...distinct, nextCookie: () => members[serial % count]?.cookie ?? '' });
  const signedIn = by(members.length);
  const full = (load: Load) => () => measure(load, BENCH_SECONDS);

  await addUsers(database, STORED_USERS);
  await measure(route, WARM_UP_SECONDS / 4);
  await measure(by(ACTIVE_USERS), WARM_UP_SECONDS);
  console.log(`With ${STORED_USERS} users, ${ACTIVE_USERS} of them scanning:`);
  const small = await inTurns(database, { [TRIVIAL]: full(route), [SIGNED_IN]: full(by(ACTIVE_USERS)) });

  await growTenfold(database, STORED_USERS);
  await measure(signedIn, WARM_UP_SECONDS);
  console.log(`With ten times the users and stored scans, which are now ${await countScans(database)}:`);
  const beside = (seconds: number): Promise<number> => keepSigningIn(cluster.url, members, SIGN_INS_A_SECOND, seconds);
  const results = await inTurns(database, {
    [TRIVIAL]: full(route),
    [SIGNED_IN]: full(signedIn),
    [`Beside ${SIGN_INS_A_SECOND} sign-ins a second`]: full({ ...signedIn, beside }),
    "Guests' scans": full(distinct),
    'Repeated texts': full({ ...scans, nextBody: () => ({ content: sampleText(serial++ % TEMPLATE_COUNT) }) }),
    ...(rspamd && { [`rspamd ${rspamdVersion()}`]: () => measureRspamd(rspamd, nextText, BENCH_SECONDS) }),
  });

  const capacity = rateIn(results, SIGNED_IN);
  const kept = capacity / rateIn(small, SIGNED_IN);
  const drift = rateIn(results, TRIVIAL) / rateIn(small, TRIVIAL);
  console.log(
    `The larger site keeps ${Math.round(100 * kept)}% of the rate, and the trivial route ${Math.round(100 * drift)}%.`,
  );

  const offered: Record<string, object> = {};
  const offerAt = (name: string, share: number, seconds: number) => async (): Promise<void> => {
    await settle(database);
    const { perSecond, ...rest } = await offer(signedIn, share * capacity, seconds);
    offered[name] = { '% of capacity': Math.round((100 * perSecond) / capacity), ...rest };
  };
  const cost = await microsecondsEach(cluster, async () => {
    const { perSecond } = await full(signedIn)();
    await settle(database);
    return perSecond * BENCH_SECONDS;
  });
  await offerAt('Offered half', 0.5, 2 * BENCH_SECONDS)();
  const peak = peakMegabytes(cluster);
  const [, overloaded, overloadedLater] = await watchMemory(cluster, offerAt('Offered twice', 2, 3 * BENCH_SECONDS));
  console.table(offered);
  await settle(database);
  showByServer({
    'µs a scan': cost,
    'idle, % of a core': await idlePercent(cluster),
    'peak MB': peak,
    'MB in overload': overloaded,
    'and later': overloadedLater,
  });

  if (BENCH_SOAK_MINUTES === 0) return;
  const [first, middle, last] = await watchMemory(cluster, offerAt('Soak', 0.5, 60 * BENCH_SOAK_MINUTES));
  console.log(`Megabytes over ${BENCH_SOAK_MINUTES} minutes at half of capacity:`, offered.Soak);
  showByServer({ 'first third': first, 'middle third': middle, 'last third': last });
}

console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
console.log(
  `${BENCH_CONNECTIONS} connections; the median of ${BENCH_ROUNDS} rounds of ${BENCH_SECONDS} s; times in ms`,
);
const { cluster, folder, discard } = await startTemporaryCluster({
  settings: { ...RAISED_LIMITS, ACCESS_TOKEN_SECONDS: '1800' },
});
const trivial = await trivialServer(folder);
const database = new pg.Client(cluster.settings.DATABASE_URL);
try {
  await Promise.all([trivial.start(), database.connect()]);
  const route = { url: `http://${LOOPBACK}:${trivial.port}`, connections: BENCH_CONNECTIONS };
  const run = (rspamd?: Rspamd): Promise<void> => benchmark(cluster, database, route, rspamd);
  if (!rspamdVersion()) console.log('rspamd is not installed, so it is left out.');
  await (rspamdVersion() ? withRspamd(run) : run());
} finally {
  await database.end();
  await trivial.stop();
  await discard();
}

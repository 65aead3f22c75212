import type { Feed } from '@scamsieve/contracts/lists/feeds';
import { readSettings, wholeNumber } from '@scamsieve/platform/settings';
import { execFileSync } from 'node:child_process';
import type { AddressInfo } from 'node:net';
import { object } from 'yup';
import type { Cluster } from '../../infra/local/cluster.ts';
import { LOOPBACK } from '../../infra/local/ports.ts';
import { inRepository } from '../../infra/local/run.ts';
import { RAISED_LIMITS, startTemporaryCluster, type TemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { measure, typical, type Figures } from '../cluster/load.ts';
import { PASSWORD, submit } from '../cluster/members.ts';
import { megabytes } from '../processes.ts';
import { sampleText } from '../texts.ts';
import { serveFeed } from './feed-server.ts';

const { BENCH_ENTRIES, BENCH_ROUNDS } = readSettings(
  object({ BENCH_ENTRIES: wholeNumber(1_000_000, 1000, 5_000_000), BENCH_ROUNDS: wholeNumber(3, 1, 9) }),
  process.env,
);
const SECONDS = 10;
const ADMIN = 'admin@example.org';

let serial = 0;
const scans = ({ url }: Cluster, seconds = SECONDS, connections = 256): Promise<Figures> =>
  measure({ url: `${url}/api/scan`, connections, nextBody: () => ({ content: sampleText(serial++) }) }, seconds);

const peakMegabytes = (cluster: Cluster): number => megabytes(cluster.server('scan-1').pid, 'VmHWM');

/** Scans go on, one at a time, until the import is over. */
async function importWhileScanning(cluster: Cluster, url: string): Promise<Figures> {
  const env = { DATABASE_URL: cluster.settings.DATABASE_URL };
  execFileSync(process.execPath, [inRepository('cli/bin/scamsieve.js'), 'admin', 'create', ADMIN], {
    env,
    input: PASSWORD,
  });
  const headers = {
    cookie: (await submit(`${cluster.url}/api/auth/login`, ADMIN)) ?? '',
    'content-type': 'application/json',
  };
  const began = Date.now();
  await fetch(`${cluster.url}/api/admin/feeds/bench`, {
    method: 'PUT',
    headers,
    body: JSON.stringify({ url, enabled: true }),
  });
  for (const rounds: Figures[] = []; ;) {
    rounds.push(await scans(cluster, SECONDS / 2, 1));
    const feeds = (await (await fetch(`${cluster.url}/api/admin/feeds`, { headers })).json()) as Feed[];
    const feed = feeds.find(({ id }) => id === 'bench');
    if (feed?.importing) continue;
    if (feed?.lastImport?.fault !== null) throw new Error(`The import failed: ${JSON.stringify(feed)}`);
    console.log(`${feed.entries} entries imported in ${Math.round((Date.now() - began) / 1000)} s`);
    return { ...typical(rounds), p99: Math.max(...rounds.map(({ p99 }) => p99)) };
  }
}

const started: TemporaryCluster[] = [];
async function start(): Promise<Cluster> {
  const temporary = await startTemporaryCluster({
    settings: { ...RAISED_LIMITS, FEEDS_FROM_PRIVATE_ADDRESSES: 'true' },
  });
  started.push(temporary);
  return temporary.cluster;
}

const feed = await serveFeed(BENCH_ENTRIES);
try {
  console.error('Starting two clusters, so that they can take turns…');
  const [empty, full] = [await start(), await start()];
  const during = await importWhileScanning(full, `http://${LOOPBACK}:${(feed.address() as AddressInfo).port}/`);
  for (const cluster of [empty, full]) await scans(cluster, 2 * SECONDS);
  const [withNone, withAll]: [Figures[], Figures[]] = [[], []];
  for (let round = 0; round < BENCH_ROUNDS; round++) {
    withNone.push(await scans(empty));
    withAll.push(await scans(full));
  }
  const rows = {
    'Empty lists': typical(withNone),
    'Full lists': typical(withAll),
    'During the import, one at a time': during,
  };
  console.table(
    Object.fromEntries(
      Object.entries(rows).map(([name, row]) => [name, { ...row, perSecond: Math.round(row.perSecond) }]),
    ),
  );
  console.log(
    `Full lists keep ${Math.round((100 * rows['Full lists'].perSecond) / rows['Empty lists'].perSecond)}% of the rate.`,
  );
  console.log(
    `The scan service peaked at ${peakMegabytes(full)} MB, and at ${peakMegabytes(empty)} MB with empty lists.`,
  );
} finally {
  feed.close();
  for (const { discard } of started) await discard();
}

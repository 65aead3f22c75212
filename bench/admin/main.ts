import type { AdminStats } from '@scamsieve/contracts/admin/overview';
import { randomUUID } from 'node:crypto';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { postgresUrl, preparePostgres } from '../../infra/local/postgres.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';
import { joinLast, storeScans } from './scans.ts';
import { prepareSite } from './site.ts';

const SIZES = [10_000, 1_000_000];
const WARM_UP_ROUNDS = 20;
const ROUNDS = 101;
const GREATEST_RATIO = 2;

const HALFWAY = new Date(Date.now() - 15 * 86_400_000);
const REQUESTS = {
  Overview: '/api/admin/stats',
  'Newest scans': '/api/admin/scans?limit=50',
  'A page halfway down': `/api/admin/scans?cursor=${HALFWAY.getTime() * 1000}_${randomUUID()}`,
  'Up to a date': `/api/admin/scans?until=${HALFWAY.toISOString().slice(0, 10)}`,
  'High risk': '/api/admin/scans?riskLevel=high',
  'High-risk links': '/api/admin/scans?riskLevel=high&contentType=link',
  'Medium-risk numbers': '/api/admin/scans?riskLevel=medium&contentType=phone',
  'A common word': '/api/admin/scans?search=parcel',
  'A word in no scan': '/api/admin/scans?search=nowhere',
  'A word in no high-risk scan': '/api/admin/scans?search=nowhere&riskLevel=high',
  Score: '/api/score',
  'Leaderboard, from last place': '/api/leaderboard',
};

type Ask = (path: string) => Promise<Response>;

async function connected<T>(url: string, work: (database: pg.Client) => Promise<T>): Promise<T> {
  const database = new pg.Client(url);
  await database.connect();
  return work(database).finally(() => database.end());
}

/** The median milliseconds at each site. They take turns, so that a slow spell of the machine falls on both. */
async function measure(sites: Ask[], path: string): Promise<number[]> {
  const times = new Map<Ask, number[]>(sites.map((ask) => [ask, []]));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [ask, taken] of times) {
      const start = performance.now();
      await (await ask(path)).arrayBuffer();
      if (round >= 0) taken.push(performance.now() - start);
    }
  }
  return [...times.values()].map((taken) => taken.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? NaN);
}

const folder = await mkdtemp(join(tmpdir(), 'scamsieve-bench-'));
// Postgres may run as another user.
await chmod(folder, 0o711);
const password = randomUUID();
const postgres = new ServerProcess(await preparePostgres(folder, password), folder);
const servers = [postgres];
try {
  await postgres.start();
  const mainUrl = postgresUrl(postgres.port, password);
  const sites: Ask[] = [];
  for (const size of SIZES) {
    console.error(`Storing ${size} scans…`);
    const name = `scans_${size}`;
    const url = new URL(name, mainUrl).href;
    await connected(mainUrl, (database) => database.query(`CREATE DATABASE ${name}`));
    const site = await prepareSite(name, url, folder);
    servers.unshift(site.server);
    await site.server.start();
    await connected(url, (database) => storeScans(database, size));
    const ask = await site.signIn();
    await connected(url, joinLast);
    const { totalScans } = (await (await ask(REQUESTS.Overview)).json()) as AdminStats;
    if (totalScans !== size) throw new Error(`The overview counts ${totalScans} of ${size} scans.`);
    sites.push(ask);
  }

  const rows: Record<string, object> = {};
  for (const [name, path] of Object.entries(REQUESTS)) {
    const [few = NaN, many = NaN] = await measure(sites, path);
    const rounded = (figure: number): number => Number(figure.toFixed(2));
    rows[name] = { 'ms with 10,000': rounded(few), 'ms with 1,000,000': rounded(many), ratio: rounded(many / few) };
    if (many > GREATEST_RATIO * few) process.exitCode = 1;
  }
  console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
  console.log(`The median of ${ROUNDS} requests; the ratio should be at most ${GREATEST_RATIO}`);
  console.table(rows);
} finally {
  for (const server of servers) await server.stop();
  await rm(folder, { recursive: true, force: true });
}

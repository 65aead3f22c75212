import { SERVICE_NAMES } from '@scamsieve/contracts/admin/upkeep';
import { randomInt } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Cluster } from '../../infra/local/cluster.ts';
import { eventually, INNOCENT, SCAM, Visitor } from '../support/client.ts';
import { scamsieve } from '../support/command.ts';
import { START_TIMEOUT_MS } from '../support/deployment.ts';
import { newDataDir, startEmbedded } from '../support/embedded.ts';
import { mailTo, PASSWORD, signIn, trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';

// One story: a site moves from embedded mode to stores with TLS and SASL, is watched there, and moves back.
const folder = mkdtempSync(join(tmpdir(), 'scamsieve-cluster-'));
const [first, second] = [join(folder, 'first.gz'), join(folder, 'second.gz')];
const METRICS_PORT = randomInt(15_000, 19_000);
const made = [folder];
let cluster, member, key, history;

const apiAt = (url) => ({ url, gatewayUrls: [url] });
const historyAt = (url) => new Visitor(url).ok('GET /api/history', undefined, { authorization: `Bearer ${key}` });
const onCluster = (args, settings = {}) =>
  scamsieve({ ...cluster.settings, DATA_DIR: join(folder, 'moved'), ...settings }, args);
const linesOf = (file) =>
  gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const rowsOf = (file) =>
  linesOf(file)
    .flatMap(({ table, rows = [] }) => rows.map((row) => JSON.stringify([table, row])))
    .sort();

beforeAll(async () => {
  chmodSync(folder, 0o711);
  const embedded = await startEmbedded({ TRUSTED_PROXIES: 'loopback' });
  try {
    member = await trialMember(apiAt(embedded.url));
    ({ key } = await member.ok('POST /api/auth/api-keys', { name: 'Move' }));
    for (const content of [SCAM, INNOCENT, 'Quotes " \\ and 漢字 😀 stay, as does NULL.']) await member.scan(content);
    history = await historyAt(embedded.url);
    expect(await scamsieve({ DATA_DIR: embedded.dataDir }, ['backup', first])).toMatchObject({ code: 0 });
    const { output } = await scamsieve({ DATA_DIR: embedded.dataDir }, ['secrets']);
    const secrets = Object.fromEntries(
      output
        .trim()
        .split('\n')
        .map((line) => line.split('=')),
    );
    cluster = await Cluster.prepare({
      folder,
      secure: true,
      settings: { ...secrets, METRICS_PORT: String(METRICS_PORT) },
    });
  } finally {
    await embedded.stop();
  }
  await Promise.all(['postgres', 'kafka'].map((name) => cluster.server(name).start()));
}, START_TIMEOUT_MS);

afterAll(async () => {
  await cluster?.stop();
  for (const path of made) rmSync(path, { recursive: true });
});

test('a backup is private, and one that is damaged or too new is refused with nothing left behind', async () => {
  expect(statSync(first).mode & 0o777).toBe(0o600);
  const [header, ...rest] = linesOf(first);
  const pack = (lines) => gzipSync(lines.map((line) => JSON.stringify(line)).join('\n'));
  const faults = [
    [readFileSync(first).subarray(0, -20), 'cannot be read'],
    [pack([header, ...rest.slice(0, -1)]), 'cut short'],
    [pack([{ ...header, migrations: { scan: ['Later9999999999999'] } }]), 'later release'],
    [gzipSync('-- PostgreSQL database dump'), 'not a ScamSieve backup'],
  ];
  for (const [bytes, cause] of faults) {
    writeFileSync(second, bytes);
    expect(await onCluster(['restore', second])).toEqual({ code: 1, output: expect.stringContaining(cause) });
  }
});

test('an embedded backup restores into Postgres, row for row, and never over data', async () => {
  expect(await onCluster(['restore', first])).toEqual({ code: 0, output: expect.stringContaining('Restored') });
  expect(await onCluster(['backup', second])).toMatchObject({ code: 0 });
  expect(rowsOf(second)).toEqual(rowsOf(first));
  expect(linesOf(second).at(-1)).toEqual(linesOf(first).at(-1));
  expect(await onCluster(['restore', first])).toEqual({ code: 1, output: expect.stringContaining('already holds') });
});

test('two processes may migrate one empty database at once', async () => {
  const url = new URL(cluster.settings.DATABASE_URL);
  await query(`${url}&sslrootcert=${cluster.settings.NODE_EXTRA_CA_CERTS}`, 'CREATE DATABASE fresh');
  const DATABASE_URL = Object.assign(url, { pathname: '/fresh' }).href;
  const runs = await Promise.all([1, 2].map(() => onCluster(['migrate'], { DATABASE_URL })));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  const applied = runs.flatMap(({ output }) => output.match(/Migration applied/g) ?? []);
  expect(applied).toHaveLength(Object.values(linesOf(first)[0].migrations).flat().length);
});

test('Kafka takes either mechanism, and refuses a wrong password or an unknown certificate', async () => {
  await eventually(async () => expect(await onCluster(['topics'])).toMatchObject({ code: 0 }));
  expect(await onCluster(['topics', '--recreate'], { KAFKA_SASL_MECHANISM: 'PLAIN' })).toEqual({
    code: 0,
    output: expect.stringContaining('new and empty'),
  });
  expect((await onCluster(['topics'], { KAFKA_SASL_PASSWORD: 'wrong' })).output).toMatch(/authentication failed/i);
  expect((await onCluster(['topics'], { NODE_EXTRA_CA_CERTS: '' })).output).toMatch(/self.signed/);
});

test(
  'on the cluster, keys, sessions, passwords and history are as they were, and mail goes out',
  async () => {
    await cluster.start();
    expect(await eventually(() => historyAt(cluster.url))).toEqual(history);
    await Object.assign(new Visitor(cluster.url), { cookies: member.cookies }).ok('POST /api/auth/refresh');
    const back = await signIn(apiAt(cluster.url), member.email, PASSWORD);
    for (let count = 0; count < 2; count++) await back.ok('POST /api/scan', { content: 'See you at the station.' });
    await back.ok('POST /api/auth/forgot-password', { email: member.email });
    await mailTo(apiAt(cluster.url), member.email, /reset-password/);
  },
  START_TIMEOUT_MS,
);

test('the processes serve every metric that the alerts and autoscalers read, and the public port none', async () => {
  const count = cluster.servers.length - 4;
  const scrape = async (_, index) => (await fetch(`http://127.0.0.1:${METRICS_PORT + index}/metrics`)).text();
  const pages = (await Promise.all(Array.from({ length: count }, scrape))).join('');
  const rules = ['alerts', 'adapter'].map((name) => readFileSync(`infra/prometheus/${name}.yml`, 'utf8')).join('');
  for (const [, name] of rules.matchAll(/(scamsieve_\w+?)(?:_count|_bucket)?\b/g))
    expect(pages).toContain(`# TYPE ${name} `);
  expect(pages).toContain('scamsieve_http_request_seconds_count{method="POST",route="/api/scan",status="200"} 2');
  expect(pages).toMatch(/scamsieve_verdict_cache_reads_total\{result="hit"\} [1-9]/);
  expect(pages).toMatch(/scamsieve_jobs_waiting\{owner="notifications"\} \d/);
  for (const owner of SERVICE_NAMES) expect(pages).toContain(`scamsieve_outbox_age_seconds{owner="${owner}"} `);
  expect(pages).toMatch(/scamsieve_event_lag\{owner="\w+"\} \d/);
  expect(await (await fetch(`${cluster.url}/metrics`)).text()).not.toContain('scamsieve_');
});

test(
  "a running cluster's backup restores into embedded mode",
  async () => {
    history = await historyAt(cluster.url);
    expect(await onCluster(['backup', second])).toMatchObject({ code: 0 });
    await cluster.stop();
    const DATA_DIR = newDataDir();
    made.push(DATA_DIR);
    expect(await scamsieve({ DATA_DIR }, ['restore', second])).toMatchObject({ code: 0 });
    const embedded = await startEmbedded({ DATA_DIR });
    try {
      expect(await historyAt(embedded.url)).toEqual(history);
    } finally {
      await embedded.stop();
    }
  },
  START_TIMEOUT_MS,
);

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mailpit } from '../../infra/local/mailpit.ts';
import { freePort } from '../../infra/local/ports.ts';
import { RAISED_LIMITS } from '../../infra/local/temporary-cluster.ts';
import { runAdmin } from '../support/admin.ts';
import { eventually } from '../support/client.ts';
import { startDeployment } from '../support/deployment.ts';
import { startEmbedded } from '../support/embedded.ts';
import { reconcile } from './reconcile.ts';
import { startWorkload } from './workload.ts';

const LIMIT_MS = 1_500_000;
const OUTAGE_MS = 5000;
const SCANS_GO_ON = [
  'gateway-1',
  'scan-1',
  'auth-1',
  'reports-1',
  'affiliate-1',
  'notifications-1',
  'worker-1',
  'redis-cache',
  'redis-jobs',
];
const SCANS_STOP = ['kafka', 'postgres'];

let folder, mailpit, settings, stops;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'scamsieve-chaos-'));
  mailpit = await Mailpit.prepare(folder);
  stops = [() => mailpit.server.stop(), () => rmSync(folder, { recursive: true })];
  await mailpit.server.start();
  settings = { ...RAISED_LIMITS, ...mailpit.settings, ACCESS_TOKEN_SECONDS: '1800', PORT: String(await freePort()) };
});
afterEach(async () => {
  for (const stop of stops) await stop();
});

test(
  'the cluster loses nothing as each of its processes is killed, and heals by itself',
  async () => {
    const api = await startDeployment(settings);
    stops.unshift(api.stop);
    const load = await startWorkload(api, mailpit);
    stops.unshift(load.stop);
    const failedScans = () => load.failures.filter(({ kind }) => kind === 'scans');
    await load.goesOn();

    for (const name of [...SCANS_GO_ON, ...SCANS_STOP]) {
      const server = api.cluster.server(name);
      const others = () => api.cluster.servers.filter((other) => other !== server).map(({ pid }) => pid);
      const before = others();
      await server.stop('SIGKILL');
      await sleep(OUTAGE_MS);
      if (SCANS_GO_ON.includes(name)) await load.goesOn(['scans']);
      const began = Date.now();
      // Postgres refuses to start while a child of the killed one lives. A supervisor would try again too.
      await eventually(() => server.start());
      await load.goesOn();
      if (SCANS_GO_ON.includes(name)) expect([name, ...failedScans()]).toEqual([name]);
      expect(others()).toEqual(before);
      process.stdout.write(
        `${name}: everything worked again ${Math.round((Date.now() - began) / 1000)} s after its start\n`,
      );
    }
    await load.stop();
    await reconcile(api.databaseUrl, mailpit, load);
  },
  LIMIT_MS,
);

test(
  'nor does embedded mode',
  async () => {
    const DATA_DIR = join(folder, 'data');
    const start = () => startEmbedded({ ...settings, DATA_DIR, TRUSTED_PROXIES: 'loopback' });
    let server = await start();
    stops.unshift(() => server.stop());
    const admin = (args, input) => runAdmin({ DATA_DIR }, args, input);
    const load = await startWorkload({ url: server.url, gatewayUrls: [server.url], admin }, mailpit);
    stops.unshift(load.stop);
    for (let kills = 0; kills < 2; kills++) {
      await load.goesOn();
      await server.stop('SIGKILL');
      server = await start();
    }
    await load.goesOn();
    await load.stop();
    await reconcile(readFileSync(join(DATA_DIR, 'database-url'), 'utf8'), mailpit, load);
  },
  LIMIT_MS,
);

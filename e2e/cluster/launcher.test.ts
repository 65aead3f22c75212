import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, isListening } from '../../infra/local/ports.ts';
import { eventually, INNOCENT, Visitor } from '../support/client.ts';

const LAUNCHER = ['--import', 'tsx', 'infra/local/main.ts'];
const DATA_DIR = mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
chmodSync(DATA_DIR, 0o711);
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

async function withCluster(port, use) {
  const child = spawn(process.execPath, LAUNCHER, { env: { PATH: process.env.PATH, DATA_DIR, PORT: String(port) } });
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  try {
    await eventually(() => expect(output).toContain('ready at'), 120_000);
    await use();
  } finally {
    child.kill('SIGTERM');
  }
  expect(await exited).toEqual([0, null]);
  return [...output.matchAll(/(\S+) +port (\d+)/g)].map(([, name, port]) => ({ name, port: Number(port) }));
}

test('the launcher starts every server, stops them all, and finds its data again', async () => {
  const port = await freePort();
  const guest = new Visitor(`http://127.0.0.1:${port}`);
  const servers = await withCluster(port, async () => expect((await guest.scan(INNOCENT)).status).toBe(200));
  expect(servers.map(({ name }) => name)).toEqual([
    'kafka',
    'postgres',
    'redis-cache',
    'redis-jobs',
    'scan-1',
    'auth-1',
    'reports-1',
    'affiliate-1',
    'notifications-1',
    'worker-1',
    'gateway-1',
  ]);
  expect(await Promise.all(servers.map(({ port }) => isListening(port)))).toEqual(servers.map(() => false));
  await withCluster(port, async () => expect((await guest.scan(INNOCENT)).status).toBe(429));
}, 300_000);

test('it says what to install', () => {
  const { status, stderr } = spawnSync(process.execPath, LAUNCHER, {
    env: { PATH: '/nowhere', DATA_DIR },
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/apt-get install default-jre-headless .*redis-server/);
});

test.each(['gateway', 'scan'])('the %s service refuses to start without its secrets', (service) => {
  const { status, stderr } = spawnSync(process.execPath, [`services/${service}/dist/main.js`], {
    env: {},
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toContain('SCAN_SEAL_KEYS is required');
});

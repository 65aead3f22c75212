import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, isListening, LOOPBACK } from '../../infra/local/ports.ts';
import { run } from '../../infra/local/run.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { eventually, SCAM, Visitor } from '../support/client.ts';
import { register } from '../support/members.ts';
import { processesOf, readCompose } from './compose.ts';
import { buildImage, withoutNpmContext } from './image.ts';

const LONG_MS = 900_000;
const folder = mkdtempSync(join(tmpdir(), 'scamsieve-image-'));
const stops = [() => rmSync(folder, { recursive: true })];
let build, image;

const isReady = (port) => async () => (await fetch(`http://${LOOPBACK}:${port}/readyz`)).ok;

function start(launch) {
  const server = new ServerProcess({ isReady: isReady(launch.port), ...launch }, folder);
  stops.unshift(() => server.stop());
  return server.start();
}

async function expectWholeSite(url) {
  const visitor = new Visitor(url);
  expect((await visitor.scan(SCAM)).body.riskLevel).toBe('high');
  const script = /src="(\/assets\/[^"]+\.js)"/.exec((await visitor.call('/')).body)[1];
  expect((await visitor.call(script)).status).toBe(200);
  for (const { download } of (await visitor.ok('GET /api/extension')).items) {
    expect(Buffer.from(await (await fetch(url + download)).arrayBuffer()).includes('manifest.json')).toBe(true);
  }
  await visitor.ok('POST /api/reports', { type: 'Other', content: SCAM, consent: true });
  return register({ url });
}

beforeAll(async () => void ({ build, image } = await buildImage('infra/Dockerfile', folder)), LONG_MS);
afterAll(async () => {
  for (const stop of stops) await stop();
});

test(
  "the image's processes start with the environment that Compose gives them, and mail arrives",
  async () => {
    expect(image.user).toBe('1000:1000');
    expect(readdirSync(join(image.cwd, 'node_modules'))).not.toContain('vite');
    const { cluster, discard } = await startTemporaryCluster({ gateways: 0, scanReplicas: 0 });
    stops.unshift(discard);
    const [port, smtp, inbox] = [await freePort(), await freePort(), await freePort()];
    const args = [
      '--smtp',
      `${LOOPBACK}:${smtp}`,
      '--listen',
      `${LOOPBACK}:${inbox}`,
      '--disable-version-check',
      '--smtp-disable-rdns',
    ];
    await start({ name: 'mailpit', port: inbox, command: 'mailpit', args, isReady: () => isListening(smtp) });

    const services = await readCompose({ WEB_PORT: String(port) });
    const { KAFKA_BROKERS, DATABASE_URL, REDIS_CACHE_URL, REDIS_JOBS_URL } = cluster.settings;
    const { host, password } = new URL(DATABASE_URL);
    const places = {
      'kafka:9092': KAFKA_BROKERS,
      'postgres:5432': host,
      'redis://redis-cache:6379': REDIS_CACHE_URL,
      'redis://redis-jobs:6379': REDIS_JOBS_URL,
      'mailpit:1025': `${LOOPBACK}:${smtp}`,
      '/app/': `${image.cwd}/`,
      '0.0.0.0': LOOPBACK,
    };
    const here = (text) => Object.entries(places).reduce((value, [from, to]) => value.replace(from, to), text);
    const [command] = image.entrypoint;
    writeFileSync(here('/app/secrets/PGPASSWORD'), password);
    await run(command, services.secrets.command.map(here), { env: image.env });
    const withKey = { ...image.env, SECRETS_DIR: here('/app/secrets'), AUTH_DATA_KEYS: 'overruled' };
    expect((await run(command, ['secrets', '--used'], { env: withKey })).split('\n')).toEqual(
      expect.arrayContaining([
        'AUTH_DATA_KEYS=overruled',
        `AUTH_HASH_KEY=${readFileSync(here('/app/secrets/AUTH_HASH_KEY'), 'utf8').trim()}`,
      ]),
    );

    const starting = processesOf(services).map(async ([name, service]) => {
      const own = name === 'gateway' ? port : await freePort();
      const given = Object.fromEntries(Object.entries(service.environment).map(([key, value]) => [key, here(value)]));
      // Listening on every address is what makes a container production.
      const env = { ...image.env, ...given, PRODUCTION: 'true', PORT: own, METRICS_PORT: await freePort() };
      await start({ name, port: own, command, args: service.command, options: { env, cwd: image.cwd } });
      await run(process.execPath, service.healthcheck.test.slice(2), { env });
    });
    await Promise.all(starting);

    const { email } = await expectWholeSite(`http://${LOOPBACK}:${port}`);
    await eventually(async () =>
      expect(await (await fetch(`http://${LOOPBACK}:${inbox}/api/v1/messages`)).text()).toContain(email),
    );
    await Promise.all(stops.splice(0, starting.length).map((stop) => stop()));
  },
  LONG_MS,
);

test(
  'the packed command scans and serves from another folder',
  async () => {
    const home = join(folder, 'elsewhere');
    mkdirSync(home);
    const options = { cwd: home, env: withoutNpmContext() };
    const tarball = await run('npm', ['pack', '--silent', '--ignore-scripts', build.cwd], options);
    await run('npm', ['install', '--prefix', home, '--prefer-offline', `./${tarball.trim()}`], options);
    const command = join(home, 'node_modules/.bin/scamsieve');
    expect(JSON.parse(execFileSync(command, ['scan', '--json', SCAM], options).toString()).riskLevel).toBe('high');
    const port = await freePort();
    await start({
      name: 'packed',
      port,
      command,
      args: ['serve'],
      options: { cwd: home, env: { PATH: process.env.PATH, PORT: port } },
    });
    await expectWholeSite(`http://${LOOPBACK}:${port}`);
    expect(readFileSync(join(home, '.data/secrets.json'), 'utf8')).toContain('SCAN_SEAL_KEYS');
  },
  LONG_MS,
);

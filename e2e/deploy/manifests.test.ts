import { affiliateSettings } from '@scamsieve/affiliate/settings';
import { authSettings } from '@scamsieve/auth/settings';
import { gatewaySettings } from '@scamsieve/gateway/settings';
import { notificationsSettings } from '@scamsieve/notifications/settings';
import { clusterSettings } from '@scamsieve/platform/backends';
import { jobsSettings } from '@scamsieve/platform/jobs/stores';
import { SERVICE_SECRETS } from '@scamsieve/platform/secrets/secrets-file';
import { readSettings } from '@scamsieve/platform/settings';
import { reportsSettings } from '@scamsieve/reports/settings';
import { scanSettings } from '@scamsieve/scan/settings';
import { readFileSync } from 'node:fs';
import { parse, parseAllDocuments } from 'yaml';
import { PROCESSES } from '../../cli/src/cluster/processes.ts';
import { run } from '../../infra/local/run.ts';
import { processesOf, readCompose } from './compose.ts';
import { startApiServer } from './kubernetes.ts';

const SCHEMAS = {
  gateway: gatewaySettings,
  scan: scanSettings.concat(jobsSettings),
  auth: authSettings,
  reports: reportsSettings,
  affiliate: affiliateSettings,
  notifications: notificationsSettings.concat(jobsSettings),
  worker: notificationsSettings.concat(jobsSettings),
};
const NAMES = Object.keys(PROCESSES).sort();
const SECRETS = {
  'scamsieve-keys': Object.fromEntries(SERVICE_SECRETS.map((name) => [name, name.padEnd(32, '-')])),
  'scamsieve-stores': {
    DATABASE_URL: 'postgres://db/db',
    REDIS_CACHE_URL: 'rediss://cache',
    REDIS_JOBS_URL: 'rediss://jobs',
  },
};

test('Compose runs every process, lets each be scaled, and publishes only to loopback', async () => {
  const services = await readCompose();
  expect(processesOf(services).map(([name]) => name)).toEqual(NAMES);
  for (const [, service] of processesOf(services))
    expect([service.ports, service.container_name]).toEqual([undefined, undefined]);
  expect(Object.keys(services).filter((name) => !services[name].healthcheck)).toEqual(['secrets']);
  expect(Object.values(services).flatMap(({ ports = [] }) => ports.map((port) => port.host_ip))).toEqual([
    '127.0.0.1',
    '127.0.0.1',
  ]);
  expect(readFileSync('infra/kafka/pom.xml', 'utf8')).toContain(`<version>${services.kafka.image.split(':')[1]}<`);
});

describe('Kubernetes', () => {
  const stops = [];
  let kubectl;
  beforeAll(async () => void (kubectl = await startApiServer((stop) => stops.unshift(stop))));
  afterAll(async () => {
    for (const stop of stops) await stop();
  });

  test.each(['trial', 'managed'])(
    'a real API server accepts the %s overlay, under restricted pod security',
    async (name) => {
      const output = await kubectl(
        'apply',
        '--warnings-as-errors',
        '--validate=strict',
        '-k',
        `infra/k8s/overlays/${name}`,
      );
      for (const each of NAMES) expect(output).toMatch(`horizontalpodautoscaler.autoscaling/${each} `);
      await kubectl('delete', 'jobs', '--all', '--namespace=scamsieve');
    },
  );

  test.each(['trial', 'managed'])(
    'the %s overlay gives each process its settings, and no key of another',
    async (name) => {
      const objects = parseAllDocuments(await kubectl('kustomize', `infra/k8s/overlays/${name}`)).map((each) =>
        each.toJS(),
      );
      const deployments = objects.filter(({ kind }) => kind === 'Deployment');
      expect(deployments.map(({ metadata }) => metadata.name)).toEqual(NAMES);
      for (const { metadata, spec } of deployments) {
        const [{ env, envFrom, args, readinessProbe }] = spec.template.spec.containers;
        const given = env.map(({ name, valueFrom: { secretKeyRef: from } }) => [name, SECRETS[from.name][from.key]]);
        const { data } = objects.find((each) => each.metadata.name === envFrom[0].configMapRef.name);
        const schema = SCHEMAS[metadata.name].concat(clusterSettings);
        readSettings(schema, { ...data, ...Object.fromEntries(given) });
        const keysIn = (names) => SERVICE_SECRETS.filter((key) => names.includes(key));
        expect(keysIn(given.map(([key]) => key))).toEqual(keysIn(Object.keys(schema.fields)));
        const probed = metadata.name === 'gateway' ? '/healthz' : '/readyz';
        expect([args, readinessProbe.httpGet.path]).toEqual([['service', metadata.name], probed]);
      }
    },
  );
});

test('promtool accepts the rules, their tests pass, and each alert is in the runbook', async () => {
  await run('promtool', ['check', 'config', 'infra/prometheus/prometheus.yml']);
  await run('promtool', ['test', 'rules', 'infra/prometheus/alerts.test.yml']);
  const { rules } = parse(readFileSync('infra/prometheus/alerts.yml', 'utf8')).groups[0];
  for (const { alert } of rules) expect(readFileSync('docs/runbook.md', 'utf8')).toContain(`| \`${alert}\` |`);
});

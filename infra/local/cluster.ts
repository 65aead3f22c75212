import { keepSecrets, SERVICE_SECRETS } from '@scamsieve/platform/secrets/secrets-file';
import { StartupError, type Environment } from '@scamsieve/platform/settings';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { makeCertificate } from './certificate.ts';
import { kafkaPrograms, prepareKafka } from './kafka.ts';
import { prepareNginx } from './nginx.ts';
import { freePort, isFree, LOOPBACK } from './ports.ts';
import { postgresUrl, preparePostgres } from './postgres.ts';
import { requirePrograms } from './programs.ts';
import { prepareRedis, redisUrl } from './redis.ts';
import { inRepository } from './run.ts';
import { ServerProcess, type Launch } from './server-process.ts';

const WORKER = 'services/notifications/dist/worker.js';
/** From Node 22 on, the processes then share the work of compiling their packages. */
const NODE_COMPILE_CACHE = inRepository('.cache/compiled');
/** As in the image. On a machine with much memory, Node would keep about 100 MB more for new objects. */
const SMALL_NURSERY = '--max-semi-space-size=8';

export interface ClusterOptions {
  folder: string;
  /** A free one when absent. */
  port?: number;
  /** More than one are put behind nginx. */
  gateways?: number;
  scanReplicas?: number;
  /** The stores then accept only TLS, and Kafka only with SASL. */
  secure?: boolean;
  /** Passed to every service. */
  settings?: Environment;
}

function service(kind: string, index: number, port: number, settings: Environment): Launch {
  return {
    name: `${kind}-${index + 1}`,
    port,
    command: process.execPath,
    args: [SMALL_NURSERY, inRepository(kind === 'worker' ? WORKER : `services/${kind}/dist/main.js`)],
    options: { env: { NODE_COMPILE_CACHE, ...settings, HOST: LOOPBACK, PORT: String(port) } },
    isReady: async () => (await fetch(`http://${LOOPBACK}:${port}/readyz`)).ok,
  };
}

async function freePorts(count: number): Promise<number[]> {
  return Promise.all(Array.from({ length: count }, freePort));
}

async function services(kind: string, count: number, settings: Environment): Promise<Launch[]> {
  return (await freePorts(count)).map((healthPort, index) => service(kind, index, healthPort, settings));
}

/** The processes share a host, so each takes the next port from `METRICS_PORT` on. */
function spreadMetricsPorts(launches: Launch[]): void {
  let offset = 0;
  for (const { options: { env = {} } = {} } of launches) {
    if (Number(env.METRICS_PORT)) env.METRICS_PORT = String(Number(env.METRICS_PORT) + offset++);
  }
}

/** Kafka, Postgres, both Redis servers and every service, each as its own process on loopback. */
export class Cluster {
  private constructor(
    readonly url: string,
    /** What the services were given, with the servers' addresses and the secrets. */
    readonly settings: Environment,
    /** Started in this order, and stopped in the reverse. */
    private readonly tiers: ServerProcess[][],
  ) {}

  /** Sets up the folder. Nothing runs yet. */
  static async prepare(options: ClusterOptions): Promise<Cluster> {
    const { folder, port = await freePort(), gateways = 1, scanReplicas = 1 } = options;
    const isBalanced = gateways > 1;
    requirePrograms([...kafkaPrograms(), 'initdb', 'redis-server', ...(isBalanced ? ['nginx' as const] : [])]);
    if (!(await isFree(port))) throw new StartupError(`Port ${port} is in use: set another PORT.`);
    const logs = join(folder, 'logs');
    await mkdir(logs, { recursive: true });
    const { SERVERS_PASSWORD: password = '', ...secrets } = keepSecrets(folder, [
      ...SERVICE_SECRETS,
      'SERVERS_PASSWORD',
    ]);

    const tls = options.secure ? await makeCertificate(folder) : undefined;
    const stores = await Promise.all([
      prepareKafka(folder, password, tls),
      preparePostgres(folder, password, tls),
      prepareRedis('redis-cache', folder, password, tls),
      prepareRedis('redis-jobs', folder, password, tls),
    ]);
    const [kafka, postgres, cache, jobs] = stores;
    const settings = {
      ...secrets,
      ...(isBalanced && { TRUSTED_PROXIES: 'loopback', SHUTDOWN_DRAIN_MS: '1000' }),
      ...options.settings,
      KAFKA_BROKERS: `${LOOPBACK}:${kafka.port}`,
      DATABASE_URL: postgresUrl(postgres.port, password, tls),
      REDIS_CACHE_URL: redisUrl(cache.port, password, tls),
      REDIS_JOBS_URL: redisUrl(jobs.port, password, tls),
      ...(tls && {
        NODE_EXTRA_CA_CERTS: tls.cert,
        KAFKA_TLS: 'true',
        KAFKA_SASL_MECHANISM: 'scram-sha-512',
        KAFKA_SASL_USERNAME: 'scamsieve',
        KAFKA_SASL_PASSWORD: password,
      }),
    };
    const gatewayPorts = gateways === 1 ? [port] : await freePorts(gateways);
    // Without a gateway, the cluster is only its stores.
    const one = Math.min(gateways, 1);
    const replicas = {
      scan: scanReplicas,
      auth: one,
      reports: one,
      affiliate: one,
      notifications: one,
      worker: one,
    };
    // Alerts answer no request, so only a setting can tell them where the site is.
    const settingsOf = (kind: string): Environment =>
      kind === 'notifications' || kind === 'worker'
        ? { PUBLIC_URL: `http://${LOOPBACK}:${port}`, ...settings }
        : settings;
    const tiers = [
      stores,
      (
        await Promise.all(Object.entries(replicas).map(([kind, count]) => services(kind, count, settingsOf(kind))))
      ).flat(),
      gatewayPorts.map((gatewayPort, index) => service('gateway', index, gatewayPort, settings)),
      isBalanced ? [await prepareNginx(folder, port, gatewayPorts)] : [],
    ];
    spreadMetricsPorts(tiers.flat());
    const servers = tiers.map((tier) => tier.map((launch) => new ServerProcess(launch, logs)));
    return new Cluster(`http://${LOOPBACK}:${port}`, settings, servers);
  }

  get servers(): ServerProcess[] {
    return this.tiers.flat();
  }

  server(name: string): ServerProcess {
    const found = this.servers.find((server) => server.name === name);
    if (!found) throw new Error(`The cluster has no ${name}.`);
    return found;
  }

  /** Starts whatever is not running. */
  async start(): Promise<void> {
    for (const tier of this.tiers) await Promise.all(tier.map((server) => server.start()));
  }

  async stop(): Promise<void> {
    // Emptied first, so that a start that is under way goes no further.
    for (const tier of this.tiers.splice(0).reverse()) await Promise.all(tier.map((server) => server.stop()));
  }
}

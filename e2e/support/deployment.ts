import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { runAdmin } from './admin.ts';
import { startEmbedded } from './embedded.ts';

/** Set by the Jest project: the same suites run against both ways of running. */
export const ON_CLUSTER = globalThis.DEPLOYMENT === 'cluster';

export const START_TIMEOUT_MS = 240_000;

export async function startDeployment({ PORT, ...settings }: Record<string, string>) {
  if (!ON_CLUSTER) {
    const server = await startEmbedded({ TRUSTED_PROXIES: 'loopback', ...(PORT && { PORT }), ...settings });
    const databaseUrl = readFileSync(join(server.dataDir, 'database-url'), 'utf8');
    const admin = (args, input?) => runAdmin({ DATA_DIR: server.dataDir }, args, input);
    return { ...server, gatewayUrls: [server.url], databaseUrl, admin };
  }
  const port = PORT ? Number(PORT) : undefined;
  const { cluster, folder, discard } = await startTemporaryCluster({ port, gateways: 2, scanReplicas: 2, settings });
  const { DATABASE_URL } = cluster.settings;
  return {
    url: cluster.url,
    gatewayUrls: ['gateway-1', 'gateway-2'].map((name) => `http://127.0.0.1:${cluster.server(name).port}`),
    databaseUrl: DATABASE_URL,
    admin: (args, input?) => runAdmin({ DATABASE_URL }, args, input),
    logs: () => cluster.servers.map(({ logFile }) => readFileSync(logFile, 'utf8')).join(''),
    stop: discard,
    cluster,
    folder,
  };
}

import { readFileSync } from 'node:fs';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { startEmbedded } from './embedded.ts';

/** Set by the Jest project: the same suites run against both ways of running. */
export const ON_CLUSTER = globalThis.DEPLOYMENT === 'cluster';

export const START_TIMEOUT_MS = 240_000;

export async function startDeployment(settings: Record<string, string>) {
  if (!ON_CLUSTER) return startEmbedded({ TRUSTED_PROXIES: 'loopback', ...settings });
  const { cluster, discard } = await startTemporaryCluster({ gateways: 2, scanReplicas: 2, settings });
  const logs = () => cluster.servers.map(({ logFile }) => readFileSync(logFile, 'utf8')).join('');
  return { url: cluster.url, logs, stop: discard };
}

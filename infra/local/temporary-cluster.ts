import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster, type ClusterOptions } from './cluster.ts';

/** Limits too high to reach. Everything is still counted. */
export const RAISED_LIMITS = {
  GUEST_SCAN_LIMIT: '1000000000',
  GUEST_ADDRESS_DAILY_LIMIT: '1000000000',
  FREE_DAILY_SCAN_LIMIT: '1000000000',
  SIGN_UP_ADDRESS_DAILY_LIMIT: '1000000000',
  RATE_LIMIT_PER_MINUTE: '1000000000',
};

export interface TemporaryCluster {
  cluster: Cluster;
  folder: string;
  discard(): Promise<void>;
}

/** A running cluster in a folder of its own, for tests and benchmarks. */
export async function startTemporaryCluster(options: Omit<ClusterOptions, 'folder'>): Promise<TemporaryCluster> {
  const folder = await mkdtemp(join(tmpdir(), 'scamsieve-cluster-'));
  // Postgres may run as another user.
  await chmod(folder, 0o711);
  const cluster = await Cluster.prepare({ ...options, folder });
  const discard = async (): Promise<void> => {
    await cluster.stop();
    await rm(folder, { recursive: true, force: true });
  };
  try {
    await cluster.start();
  } catch (error) {
    await discard();
    throw error;
  }
  return { cluster, folder, discard };
}

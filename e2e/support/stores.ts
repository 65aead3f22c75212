import { InProcessBroker } from '@scamsieve/platform/broker/in-process-broker';
import { KafkaBroker } from '@scamsieve/platform/broker/kafka/kafka-broker';
import { databaseSettings } from '@scamsieve/platform/database/database';
import { readSettings } from '@scamsieve/platform/settings';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startPglite } from '../../cli/src/serve/pglite.ts';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { ON_CLUSTER } from './deployment.ts';

export const silentLog = pino({ level: 'silent' });

export const connectKafka = (cluster) =>
  new KafkaBroker({ clientId: 'test', brokers: [cluster.settings.KAFKA_BROKERS], replicationFactor: 1 }, silentLog);

/** A real broker and database with no service on them, for testing the platform itself. */
export async function startStores(onStop) {
  if (ON_CLUSTER) {
    const { cluster, discard } = await startTemporaryCluster({ gateways: 0, scanReplicas: 0 });
    onStop(discard);
    const broker = connectKafka(cluster);
    onStop(() => broker.close());
    return { broker, settings: readSettings(databaseSettings, cluster.settings) };
  }
  const folder = mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
  onStop(() => rmSync(folder, { recursive: true }));
  const broker = new InProcessBroker();
  broker.open();
  return { broker, settings: readSettings(databaseSettings, await startPglite(join(folder, 'pglite'), onStop)) };
}

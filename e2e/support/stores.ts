import { InProcessBroker } from '@scamsieve/platform/broker/in-process-broker';
import { KafkaBroker } from '@scamsieve/platform/broker/kafka/kafka-broker';
import { kafkaSettings } from '@scamsieve/platform/broker/kafka/kafka-settings';
import { databaseSettings } from '@scamsieve/platform/database/database';
import { readSettings } from '@scamsieve/platform/settings';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { startPglite } from '../../cli/src/serve/pglite.ts';
import { startTemporaryCluster } from '../../infra/local/temporary-cluster.ts';
import { ON_CLUSTER } from './deployment.ts';
import { newDataDir } from './embedded.ts';

export const silentLog = pino({ level: 'silent' });

export const connectKafka = (cluster) =>
  new KafkaBroker('test', readSettings(kafkaSettings, cluster.settings), silentLog);

/** A real broker and database with no service on them, for testing the platform itself. */
export async function startStores(onStop) {
  if (ON_CLUSTER) {
    const { cluster, discard } = await startTemporaryCluster({ gateways: 0, scanReplicas: 0 });
    onStop(discard);
    const broker = connectKafka(cluster);
    onStop(() => broker.close());
    return { broker, settings: readSettings(databaseSettings, cluster.settings) };
  }
  const folder = newDataDir();
  onStop(() => rmSync(folder, { recursive: true }));
  const broker = new InProcessBroker();
  broker.open();
  return { broker, settings: readSettings(databaseSettings, await startPglite(join(folder, 'pglite'), onStop)) };
}

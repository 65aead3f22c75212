import { shareDatabase } from '@scamsieve/platform/database/shared-address';
import { listenSettings } from '@scamsieve/platform/process/health-server';
import { runProcess } from '@scamsieve/platform/process/lifecycle';
import { dataDirSettings, readSettings, wholeNumber, withoutBlanks } from '@scamsieve/platform/settings';
import { claimFolder } from '@scamsieve/platform/process/claim-folder';
import { join } from 'node:path';
import { Cluster } from './cluster.ts';

const localClusterSettings = dataDirSettings
  .concat(listenSettings.pick(['PORT']))
  .shape({ GATEWAY_REPLICAS: wholeNumber(1, 1, 8), SCAN_REPLICAS: wholeNumber(1, 1, 8) });

await runProcess(async (_log, onStop) => {
  const { DATA_DIR, PORT, GATEWAY_REPLICAS, SCAN_REPLICAS } = readSettings(localClusterSettings, process.env);
  const folder = await claimFolder(join(DATA_DIR, 'cluster'), onStop);
  const cluster = await Cluster.prepare({
    folder,
    port: PORT || undefined,
    gateways: GATEWAY_REPLICAS,
    scanReplicas: SCAN_REPLICAS,
    settings: withoutBlanks(process.env),
  });
  onStop(() => cluster.stop());
  console.error('Starting the cluster…');
  await cluster.start();
  await shareDatabase(folder, cluster.settings.DATABASE_URL ?? '', onStop);
  for (const { name, port, pid } of cluster.servers) console.error(`  ${name.padEnd(12)} port ${port}  pid ${pid}`);
  console.error(`Logs are in ${join(folder, 'logs')}. Ctrl+C stops everything.\nScamSieve is ready at ${cluster.url}`);
});

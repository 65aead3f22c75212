import { clusterBackends, clusterSettings } from '@scamsieve/platform/backends';
import { listenSettings, serveHealth, type Health } from '@scamsieve/platform/process/health-server';
import { runProcess } from '@scamsieve/platform/process/lifecycle';
import { readSettings } from '@scamsieve/platform/settings';
import { scanSettings } from './settings.ts';
import { startScanService } from './start.ts';

await runProcess(async (rootLog, onStop) => {
  const log = rootLog.child({ service: 'scan' });
  const settings = readSettings(scanSettings.concat(clusterSettings).concat(listenSettings), process.env);
  const backends = clusterBackends('scan', settings, log);
  onStop(() => backends.close());
  // Alive from the start: waiting for Postgres or for a migration is no reason to be restarted.
  const health: Health = { isLive: () => backends.broker.isLive(), isReady: () => Promise.resolve(false) };
  onStop(await serveHealth(health, settings));
  health.isReady = await startScanService(settings, backends, log, onStop);
});

import { clusterBackends, clusterSettings } from '@scamsieve/platform/backends';
import { listenSettings, serveHealth } from '@scamsieve/platform/process/health-server';
import { runProcess } from '@scamsieve/platform/process/lifecycle';
import { readSettings } from '@scamsieve/platform/settings';
import { scanSettings } from './settings.ts';
import { startScanService } from './start.ts';

await runProcess(async (rootLog, onStop) => {
  const log = rootLog.child({ service: 'scan' });
  const settings = readSettings(scanSettings.concat(clusterSettings).concat(listenSettings), process.env);
  const backends = clusterBackends('scan', settings, log);
  onStop(() => backends.close());
  onStop(await serveHealth(await startScanService(settings, backends, log, onStop), settings));
});

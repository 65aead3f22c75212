import { clusterBackends, clusterSettings } from '@scamsieve/platform/backends';
import { runProcess } from '@scamsieve/platform/process/lifecycle';
import { readSettings } from '@scamsieve/platform/settings';
import { gatewaySettings } from './settings.ts';
import { startGateway } from './start.ts';

await runProcess(async (rootLog, onStop) => {
  const log = rootLog.child({ service: 'gateway' });
  const settings = readSettings(gatewaySettings.concat(clusterSettings), process.env);
  const backends = clusterBackends('gateway', settings, log);
  onStop(() => backends.close());
  log.info({ url: await startGateway(settings, backends, log, onStop) }, 'Listening');
});

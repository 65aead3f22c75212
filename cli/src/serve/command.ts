import { affiliateSettings } from '@scamsieve/affiliate/settings';
import { startAffiliateService } from '@scamsieve/affiliate/start';
import { authSettings } from '@scamsieve/auth/settings';
import { startAuthService } from '@scamsieve/auth/start';
import { gatewaySettings } from '@scamsieve/gateway/settings';
import { startGateway } from '@scamsieve/gateway/start';
import { notificationsSettings } from '@scamsieve/notifications/settings';
import { startNotificationsService } from '@scamsieve/notifications/start';
import { startWorker } from '@scamsieve/notifications/start-worker';
import { embeddedBackends } from '@scamsieve/platform/backends';
import { InProcessBroker } from '@scamsieve/platform/broker/in-process-broker';
import { shareDatabase } from '@scamsieve/platform/database/shared-address';
import { claimFolder } from '@scamsieve/platform/process/claim-folder';
import { runProcess } from '@scamsieve/platform/process/lifecycle';
import { waitUntil } from '@scamsieve/platform/process/wait-until';
import { keepSecrets } from '@scamsieve/platform/secrets/secrets-file';
import { dataDirSettings, readSettings, withoutBlanks } from '@scamsieve/platform/settings';
import { reportsSettings } from '@scamsieve/reports/settings';
import { startReportsService } from '@scamsieve/reports/start';
import { scanSettings } from '@scamsieve/scan/settings';
import { startScanService } from '@scamsieve/scan/start';
import { join } from 'node:path';
import { startPglite } from './pglite.ts';

/** Embedded mode: every service in this process, with its state under DATA_DIR. */
export function serve(): Promise<void> {
  return runProcess(async (log, onStop) => {
    const given = withoutBlanks(process.env);
    const dataDir = await claimFolder(readSettings(dataDirSettings, given).DATA_DIR, onStop);
    const environment = { ...keepSecrets(dataDir), ...given };
    const gateway = readSettings(gatewaySettings, environment);
    const database = given.DATABASE_URL ? {} : await startPglite(join(dataDir, 'pglite'), onStop);
    const scan = readSettings(scanSettings, { ...environment, ...database });
    const auth = readSettings(authSettings, { ...environment, ...database });
    const reports = readSettings(reportsSettings, { ...environment, ...database });
    const affiliate = readSettings(affiliateSettings, { ...environment, ...database });
    const notifications = readSettings(notificationsSettings, { ...environment, ...database });

    const broker = new InProcessBroker();
    const backends = embeddedBackends(broker, notifications.DATABASE_URL, log);
    onStop(() => backends.close());
    await startScanService(scan, backends, log.child({ service: 'scan' }), onStop);
    await startReportsService(reports, backends, log.child({ service: 'reports' }), onStop);
    await startAffiliateService(affiliate, backends, log.child({ service: 'affiliate' }), onStop);
    await startWorker(notifications, backends, log.child({ service: 'worker' }), onStop);
    await startNotificationsService(notifications, backends, log.child({ service: 'notifications' }), onStop);
    const isAuthReady = await startAuthService(auth, backends, log.child({ service: 'auth' }), onStop);
    broker.open();
    await shareDatabase(dataDir, auth.DATABASE_URL, onStop);
    // Until then, the gateway would not know which sessions have ended.
    await waitUntil(isAuthReady, Infinity);
    const url = await startGateway(gateway, backends, log.child({ service: 'gateway' }), onStop);
    console.error(`ScamSieve is ready at ${url}`);
  });
}

import { Module } from '@nestjs/common';
import type { Backends } from '@scamsieve/platform/backends';
import { Database } from '@scamsieve/platform/database/database';
import { EventConsumer } from '@scamsieve/platform/events/event-consumer';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { upkeepModule } from '@scamsieve/platform/events/upkeep';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { serveRequests } from '@scamsieve/platform/requests/serve-requests';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { AnalyticsController } from './analytics/analytics.controller.ts';
import { ClicksController } from './clicks/clicks.controller.ts';
import { openDatabase } from './database.ts';
import { ledgerHandlers } from './ledger/events.ts';
import { PayoutsController } from './ledger/payouts.controller.ts';
import { DashboardController } from './partners/dashboard.controller.ts';
import { PartnersController } from './partners/partners.controller.ts';
import { deleteExpired, onUserDeleted } from './retention.ts';
import { SETTINGS, type AffiliateSettings } from './settings.ts';

const SWEEP_MS = 600_000;

@Module({
  controllers: [PartnersController, DashboardController, ClicksController, PayoutsController, AnalyticsController],
})
class AffiliateModule {}

/** Returns the service's readiness check. */
export async function startAffiliateService(
  settings: AffiliateSettings,
  { broker }: Backends,
  log: Log,
  onStop: OnStop,
): Promise<() => Promise<boolean>> {
  const database = await openDatabase(settings, log);
  onStop(() => database.close());
  const outbox = new Outbox(database, broker, log);
  onStop(() => outbox.stop());
  const events = new EventConsumer([...ledgerHandlers, onUserDeleted], database, broker, log);
  onStop(() => events.stop());
  const retention = new Recurring('Retention', SWEEP_MS, () => deleteExpired(database), log);
  onStop(() => retention.stop());

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Database, useValue: database },
    { provide: Outbox, useValue: outbox },
  ];
  const requests = await serveRequests(
    { module: AffiliateModule, providers, imports: [upkeepModule('affiliate', { database, outbox, events })] },
    broker,
    new Sealer(settings.AFFILIATE_SEAL_KEYS),
    log,
  );
  onStop(() => requests.stop());

  return async () => (await database.isReachable()) && requests.isReady();
}

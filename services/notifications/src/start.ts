import { Module } from '@nestjs/common';
import { NOTICE_REQUESTED } from '@scamsieve/contracts/auth/events';
import { SUPPORT_NOTICE_REQUESTED } from '@scamsieve/contracts/support/operations';
import type { Backends } from '@scamsieve/platform/backends';
import { Database } from '@scamsieve/platform/database/database';
import { EventConsumer } from '@scamsieve/platform/events/event-consumer';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { upkeepModule } from '@scamsieve/platform/events/upkeep';
import { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { serveRequests } from '@scamsieve/platform/requests/serve-requests';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { PreferencesController } from './alerts/preferences.controller.ts';
import { RequestsController } from './alerts/requests.controller.ts';
import { startAlerts } from './alerts/start-alerts.ts';
import { openDatabase } from './database.ts';
import { DeliveriesController } from './deliveries/deliveries.controller.ts';
import { DeliveryLogController } from './deliveries/delivery-log.controller.ts';
import { DISPATCHER, startDispatcher } from './deliveries/dispatcher.ts';
import { onNoticeRequested, onUserDeleted } from './deliveries/events.ts';
import { deleteExpired } from './deliveries/retention.ts';
import { InboxController } from './inbox/inbox.controller.ts';
import { LocalInbox } from './inbox/local-inbox.ts';
import { hasLocalInbox, SETTINGS, type NotificationsSettings } from './settings.ts';

const HOUR_MS = 3_600_000;
const COUNT_PENDING = "SELECT count(*) FROM notifications.deliveries WHERE status = 'pending'";

@Module({
  controllers: [
    DeliveriesController,
    DeliveryLogController,
    InboxController,
    PreferencesController,
    RequestsController,
  ],
})
class NotificationsModule {}

/** Records and queues what is to be sent; a worker sends it. Returns the service's readiness check. */
export async function startNotificationsService(
  settings: NotificationsSettings,
  { broker, jobs }: Backends,
  log: Log,
  onStop: OnStop,
): Promise<() => Promise<boolean>> {
  const sealer = new Sealer(settings.NOTIFICATIONS_SEAL_KEYS);
  const database = await openDatabase(settings, log);
  onStop(() => database.close());
  const dispatcher = startDispatcher(database, jobs, log);
  onStop(() => dispatcher.stop());
  const outbox = new Outbox(database, broker, log);
  onStop(() => outbox.stop());
  const handlers = [
    ...startAlerts({ database, broker, outbox, sealer, dispatcher, settings, log }, onStop),
    // One line for each service that asks for mail.
    onNoticeRequested(NOTICE_REQUESTED, sealer, dispatcher),
    onNoticeRequested(SUPPORT_NOTICE_REQUESTED, sealer, dispatcher),
    onUserDeleted,
  ];
  const events = new EventConsumer(handlers, database, broker, log);
  onStop(() => events.stop());
  const retention = new Recurring('Retention', HOUR_MS, () => deleteExpired(database), log);
  onStop(() => retention.stop());

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Database, useValue: database },
    { provide: Outbox, useValue: outbox },
    { provide: Sealer, useValue: sealer },
    { provide: DISPATCHER, useValue: dispatcher },
    { provide: Jobs, useValue: jobs },
    ...(hasLocalInbox(settings) ? [{ provide: LocalInbox, useValue: new LocalInbox(database, sealer) }] : []),
  ];
  const imports = [upkeepModule('notifications', { database, outbox, events, countJobs: COUNT_PENDING })];
  const requests = await serveRequests({ module: NotificationsModule, providers, imports }, broker, sealer, log);
  onStop(() => requests.stop());

  return async () => (await database.isReachable()) && requests.isReady();
}

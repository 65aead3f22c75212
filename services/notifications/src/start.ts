import { Module } from '@nestjs/common';
import type { Backends } from '@scamsieve/platform/backends';
import { Database } from '@scamsieve/platform/database/database';
import { EventConsumer } from '@scamsieve/platform/events/event-consumer';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { serveRequests } from '@scamsieve/platform/requests/serve-requests';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { openDatabase } from './database.ts';
import { DeliveriesController } from './deliveries/deliveries.controller.ts';
import { startDispatcher } from './deliveries/dispatcher.ts';
import { onNoticeRequested, onUserDeleted } from './deliveries/events.ts';
import { deleteExpired } from './deliveries/retention.ts';
import { InboxController } from './inbox/inbox.controller.ts';
import { LocalInbox } from './inbox/local-inbox.ts';
import { hasLocalInbox, type NotificationsSettings } from './settings.ts';

const HOUR_MS = 3_600_000;

@Module({ controllers: [DeliveriesController, InboxController] })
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
  const events = new EventConsumer([onNoticeRequested(sealer, dispatcher), onUserDeleted], database, broker, log);
  onStop(() => events.stop());
  const retention = new Recurring('Retention', HOUR_MS, () => deleteExpired(database), log);
  onStop(() => retention.stop());

  const providers = [
    { provide: Database, useValue: database },
    ...(hasLocalInbox(settings) ? [{ provide: LocalInbox, useValue: new LocalInbox(database, sealer) }] : []),
  ];
  const requests = await serveRequests({ module: NotificationsModule, providers }, broker, sealer, log);
  onStop(() => requests.stop());

  return () =>
    database.ping().then(
      () => requests.isReady(),
      () => false,
    );
}

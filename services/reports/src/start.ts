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
import { AppealsController } from './appeals/appeals.controller.ts';
import { openDatabase } from './database.ts';
import { FeedbackController } from './feedback/feedback.controller.ts';
import { IntakeController } from './intake/intake.controller.ts';
import { ReportReader } from './intake/report-reader.ts';
import { Decisions } from './moderation/decisions.ts';
import { ModerationController } from './moderation/moderation.controller.ts';
import { PublishedController } from './published/published.controller.ts';
import { deleteExpired, eraseLateArrivals, onUserDeleted } from './retention.ts';
import { SETTINGS, type ReportsSettings } from './settings.ts';
import { TicketsController } from './support/tickets.controller.ts';

const HOUR_MS = 3_600_000;

@Module({
  controllers: [
    IntakeController,
    ModerationController,
    PublishedController,
    AppealsController,
    FeedbackController,
    TicketsController,
  ],
  providers: [Decisions],
})
class ReportsModule {}

/** Returns the service's readiness check. */
export async function startReportsService(
  settings: ReportsSettings,
  { broker }: Backends,
  log: Log,
  onStop: OnStop,
): Promise<() => Promise<boolean>> {
  const database = await openDatabase(settings, log);
  onStop(() => database.close());
  const outbox = new Outbox(database, broker, log);
  onStop(() => outbox.stop());
  const events = new EventConsumer([onUserDeleted], database, broker, log);
  onStop(() => events.stop());
  const retention = new Recurring(
    'Retention',
    HOUR_MS,
    async () => {
      await eraseLateArrivals(database);
      await deleteExpired(database, settings.REPORT_RETENTION_DAYS);
    },
    log,
  );
  onStop(() => retention.stop());

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Database, useValue: database },
    { provide: Outbox, useValue: outbox },
    { provide: ReportReader, useValue: await ReportReader.load() },
  ];
  const requests = await serveRequests(
    { module: ReportsModule, providers, imports: [upkeepModule('reports', { database, outbox, events })] },
    broker,
    new Sealer(settings.REPORTS_SEAL_KEYS),
    log,
  );
  onStop(() => requests.stop());

  return async () => (await database.isReachable()) && requests.isReady();
}

import { Module } from '@nestjs/common';
import { createEngine } from '@scamsieve/engine/engine';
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
import { AlertsController } from './alerts/alerts.controller.ts';
import { startAlerts } from './alerts/start-alerts.ts';
import { sumWeeks } from './alerts/weeks.ts';
import { openDatabase } from './database.ts';
import { ExamplesController } from './examples/examples.controller.ts';
import { JudgedExamples } from './examples/judged-examples.ts';
import { FeedSchedule } from './feeds/feed-schedule.ts';
import { FeedsController } from './feeds/feeds.controller.ts';
import { DeletionController } from './history/deletion.controller.ts';
import { HistoryController } from './history/history.controller.ts';
import { LabelsController } from './history/labels.controller.ts';
import { ListsController } from './lists/lists.controller.ts';
import { PrefixesController } from './lists/prefixes.controller.ts';
import { startLists } from './lists/start-lists.ts';
import { ThreatLists } from './lists/threat-lists.ts';
import { Lookups } from './lookups/lookups.ts';
import { OwnListsController } from './own-lists/own-lists.controller.ts';
import { OwnLists } from './own-lists/own-lists.ts';
import { QuotasController } from './quota/quotas.controller.ts';
import { Quotas } from './quota/quotas.ts';
import { PrivateScansController } from './quota/private-scans.controller.ts';
import { deleteExpired, eraseDeletedUsers } from './scans/retention.ts';
import { ScanLedger } from './scans/scan-ledger.ts';
import { ScansController } from './scans/scans.controller.ts';
import { ScansService } from './scans/scans.service.ts';
import { ScoreKeeper } from './scores/score-keeper.ts';
import { ScoresController } from './scores/scores.controller.ts';
import { SETTINGS, type ScanSettings } from './settings.ts';
import { SharePreviews } from './shares/share-previews.ts';
import { SharesController } from './shares/shares.controller.ts';
import { keepFolding } from './tallies/fold.ts';
import { TalliesController } from './tallies/tallies.controller.ts';
import { Assessments } from './verdicts/assessments.ts';
import { readModels } from './verdicts/load-engine.ts';
import { Verdicts } from './verdicts/verdicts.ts';

const HOUR_MS = 3_600_000;
const COUNT_IMPORTS = 'SELECT count(*) FROM scan.feeds WHERE due_at <= now()';

@Module({
  controllers: [
    ScansController,
    TalliesController,
    QuotasController,
    PrivateScansController,
    HistoryController,
    DeletionController,
    LabelsController,
    OwnListsController,
    ScoresController,
    ExamplesController,
    SharesController,
    AlertsController,
    ListsController,
    PrefixesController,
    FeedsController,
  ],
  providers: [ScansService, ScanLedger, SharePreviews],
})
class ScanModule {}

/** Returns the service's readiness check. */
export async function startScanService(
  settings: ScanSettings,
  { broker, cache, jobs }: Backends,
  log: Log,
  onStop: OnStop,
): Promise<() => Promise<boolean>> {
  const models = await readModels();
  const engine = createEngine(models);
  const database = await openDatabase(settings, log);
  onStop(() => database.close());
  const outbox = new Outbox(database, broker, log);
  onStop(() => outbox.stop());
  const retention = new Recurring(
    'Retention',
    HOUR_MS,
    () => deleteExpired(database, settings.GUEST_RETENTION_DAYS),
    log,
  );
  onStop(() => retention.stop());
  const { lists, schedule, handlers } = await startLists({ database, jobs, model: models.link, settings, log }, onStop);
  const ownLists = await OwnLists.follow(database, log, onStop);
  const assessments = new Assessments(engine, cache, settings);
  const verdicts = new Verdicts(engine, assessments, lists, new Lookups(engine, settings), ownLists);
  const events = new EventConsumer(
    [...handlers, sumWeeks(outbox), eraseDeletedUsers(() => retention.runSoon())],
    database,
    broker,
    log,
  );
  onStop(() => events.stop());
  const folding = keepFolding(database, log);
  onStop(() => folding.stop());
  const scores = new ScoreKeeper(database, log);
  onStop(() => scores.stop());

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Database, useValue: database },
    { provide: Quotas, useValue: await Quotas.follow(database, settings, log, onStop) },
    { provide: Outbox, useValue: outbox },
    { provide: ThreatLists, useValue: lists },
    { provide: OwnLists, useValue: ownLists },
    { provide: ScoreKeeper, useValue: scores },
    { provide: JudgedExamples, useValue: new JudgedExamples(engine) },
    { provide: FeedSchedule, useValue: schedule },
    { provide: Verdicts, useValue: verdicts },
    ...startAlerts({ database, outbox, settings, log }, onStop),
  ];
  const requests = await serveRequests(
    {
      module: ScanModule,
      providers,
      imports: [upkeepModule('scan', { database, outbox, events, countJobs: COUNT_IMPORTS })],
    },
    broker,
    new Sealer(settings.SCAN_SEAL_KEYS),
    log,
  );
  onStop(() => requests.stop());

  return async () => (await database.isReachable()) && requests.isReady();
}

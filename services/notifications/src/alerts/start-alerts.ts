import { brandingOf, type BrandingMessage } from '@scamsieve/contracts/admin/branding';
import { LOW_SCANS_LISTED, SCANS_RATED, WEEK_SUMMED } from '@scamsieve/contracts/alerts/events';
import type { AlertScan, Confirmation } from '@scamsieve/contracts/alerts/facts';
import { TOPICS } from '@scamsieve/contracts/topics';
import type { Broker } from '@scamsieve/platform/broker/broker';
import type { Database, Sql } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { Outbox } from '@scamsieve/platform/events/outbox';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { NotificationsSettings } from '../settings.ts';
import { onCampaignDecided } from './campaigns.ts';
import { foldDueAlerts, readBacklog } from './folding.ts';
import { askForDueReports } from './report-schedule.ts';
import { unseal } from '../sealed.ts';
import { onContactChanged } from './subscribers.ts';
import { WaitingAlerts } from './waiting-alerts.ts';
import { rankOf } from './wishes.ts';

/** While alerts wait. */
const FOLD_MS = 1000;
/** Otherwise an event wakes the folding, and this only makes up for a replica that died. */
const IDLE_MS = 30_000;
const REPORTS_MS = 5000;

interface Parts {
  database: Database;
  broker: Broker;
  outbox: Outbox;
  sealer: Sealer;
  dispatcher: Recurring;
  settings: NotificationsSettings;
  log: Log;
}

/** In a table, so that a worker has it from its first mail. */
async function keepBranding(sql: Sql, body: Buffer): Promise<void> {
  const message = JSON.parse(body.toString()) as BrandingMessage;
  await sql.query('UPDATE notifications.branding SET version = $1, branding = $2 WHERE version <= $1', [
    message.version,
    brandingOf(message),
  ]);
}

function onScanEvents(sealer: Sealer, waiting: WaitingAlerts): EventHandler[] {
  const onRated: EventHandler<typeof SCANS_RATED> = {
    type: SCANS_RATED,
    handle({ data: { userId, sealed } }, transaction) {
      const alerts = (unseal(sealer, sealed) as AlertScan[]).map((scan) => {
        return { key: scan.id, version: scan.version, rank: rankOf(scan.riskLevel), content: scan };
      });
      return waiting.add(transaction, userId, 'threat_alert', alerts);
    },
  };
  const onListed: EventHandler<typeof LOW_SCANS_LISTED> = {
    type: LOW_SCANS_LISTED,
    handle({ data: { userId, sealed } }, transaction) {
      const alerts = (unseal(sealer, sealed) as Confirmation[]).map((content) => ({ key: content.key, content }));
      return waiting.add(transaction, userId, 'later_confirmed', alerts);
    },
  };
  const onWeek: EventHandler<typeof WEEK_SUMMED> = {
    type: WEEK_SUMMED,
    handle: ({ data: { userId, week } }, transaction) =>
      waiting.add(transaction, userId, 'weekly_report', [{ key: week.until.slice(0, 10), content: week }]),
  };
  return [onRated, onListed, onWeek];
}

/** Starts folding alerts into mails, and asking for weekly reports. Returns the handlers of the events that feed them. */
export function startAlerts(parts: Parts, onStop: OnStop): EventHandler[] {
  const { database, broker, outbox, sealer, dispatcher, settings, log } = parts;
  const fold = async (): Promise<number> => {
    const backlog = await readBacklog(database);
    if (backlog?.isDue && (await foldDueAlerts(database, settings.MAILS_PER_SECOND))) dispatcher.runSoon();
    return backlog ? FOLD_MS : IDLE_MS;
  };
  const folding = new Recurring('Folding alerts', FOLD_MS, fold, log);
  const running = [
    folding,
    new Recurring('Asking for weekly reports', REPORTS_MS, () => askForDueReports(database, outbox), log),
    broker.follow(TOPICS.branding, database.schema, (body) => keepBranding(database, body)),
  ];
  for (const part of running) onStop(() => part.stop());

  const waiting = new WaitingAlerts(sealer, settings.ALERT_FOLD_SECONDS);
  const afterCommit = (): void => folding.runSoon();
  const sources = [onCampaignDecided(waiting), ...onScanEvents(sealer, waiting)];
  return [onContactChanged(sealer), ...sources.map((handler) => ({ ...handler, afterCommit }))];
}

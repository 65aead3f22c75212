import { REPORTS_DUE } from '@scamsieve/contracts/alerts/events';
import type { Database } from '@scamsieve/platform/database/database';
import type { Outbox } from '@scamsieve/platform/events/outbox';
import { nextReportTime } from './report-time.ts';
import { WANTS } from './wishes.ts';

/** Few at a time, because the answers share a topic with the threat alerts. */
const ROWS = 150;

const ANY_DUE = 'SELECT FROM notifications.subscribers WHERE report_due_at <= now() LIMIT 1';

const DUE = `
  SELECT user_id AS "userId", time_zone AS "timeZone", ${WANTS.weekly_report} AS "isWanted"
  FROM notifications.subscribers WHERE report_due_at <= now() ORDER BY report_due_at LIMIT ${ROWS} FOR NO KEY UPDATE SKIP LOCKED`;

// A plan that begins again is announced, and so gets a new time.
const ADVANCE = `
  UPDATE notifications.subscribers SET report_due_at = CASE WHEN pro_until > now() THEN next.time END
  FROM unnest($1::text[], $2::timestamptz[]) AS next (id, time) WHERE user_id = next.id`;

/** Asks the scan service for the week of those whose report is due. */
export async function askForDueReports(database: Database, outbox: Outbox): Promise<void> {
  if ((await database.query(ANY_DUE)).length === 0) return;
  await database.transaction(async (sql) => {
    const due = await sql.query<{ userId: string; timeZone: string; isWanted: boolean }>(DUE);
    if (due.length === 0) return;
    // A minute on, in case this clock is behind the database's.
    const times = due.map(({ timeZone }) => nextReportTime(timeZone, Date.now() + 60_000));
    await sql.query(ADVANCE, [due.map(({ userId }) => userId), times]);
    const userIds = due.filter(({ isWanted }) => isWanted).map(({ userId }) => userId);
    const until = new Date().toISOString();
    if (userIds.length > 0) await outbox.add(sql, REPORTS_DUE, [{ key: until, version: 1, data: { userIds, until } }]);
  });
}

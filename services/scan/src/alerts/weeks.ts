import { REPORTS_DUE, WEEK_SUMMED } from '@scamsieve/contracts/alerts/events';
import type { Week } from '@scamsieve/contracts/alerts/facts';
import { RISK_LEVELS } from '@scamsieve/contracts/scan/vocabulary';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { Outbox } from '@scamsieve/platform/events/outbox';

const MOST_KINDS = 3;

const OWN_SCANS = `
  FROM scan.scans WHERE user_id = asked AND created_at < $2 AND created_at >= $2::timestamptz - interval '168 hours'`;

const OWN = `
  SELECT asked AS "userId", levels.*, coalesce((
    SELECT json_agg(kind) FROM (
      SELECT scam_kind AS name, count(*) ${OWN_SCANS} AND risk_level <> 'low' AND scam_kind IS NOT NULL
      GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${MOST_KINDS}
    ) kind
  ), '[]') AS kinds
  FROM unnest($1::uuid[]) AS asked, LATERAL (
    SELECT ${RISK_LEVELS.map((level) => `count(*) FILTER (WHERE risk_level = '${level}')::integer AS ${level}`).join()}
    ${OWN_SCANS}
  ) levels`;

const COMMON = `
  SELECT name, sum(count)::float8 AS count FROM scan.tallies
  WHERE facet = 'kind' AND day > ($1::timestamptz AT TIME ZONE 'UTC')::date - 7
  GROUP BY name HAVING sum(count) > 0 ORDER BY 2 DESC, 1 LIMIT ${MOST_KINDS}`;

/** Counts from the stored scans, so a revised or deleted one is counted as the history shows it. */
export function sumWeeks(outbox: Outbox): EventHandler<typeof REPORTS_DUE> {
  return {
    type: REPORTS_DUE,
    async handle({ data: { userIds, until } }, transaction) {
      const commonKinds = await transaction.query<Week['kinds'][number]>(COMMON, [until]);
      const weeks = await transaction.query<Week & { userId: string }>(OWN, [userIds, until]);
      const events = weeks.map(({ userId, ...own }) => ({
        key: userId,
        version: 1,
        data: { userId, week: { ...own, until, commonKinds } },
      }));
      await outbox.add(transaction, WEEK_SUMMED, events);
    },
    afterCommit: () => outbox.publishSoon(),
  };
}

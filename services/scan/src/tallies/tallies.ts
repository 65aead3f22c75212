import type { ScanStats } from '@scamsieve/contracts/admin/overview';
import type { Daily, Ranking } from '@scamsieve/contracts/live/picture';
import type { Sql } from '@scamsieve/platform/database/database';

const TODAY = "(now() AT TIME ZONE 'UTC')::date";
/** Today and the days before it, `$1` in all. */
const PERIOD = `day BETWEEN ${TODAY} - $1::integer + 1 AND ${TODAY}`;
export const ACTIVE_DAYS = 30;

// As a double, because the driver gives a bigint as a string.
const sumWhere = (condition: string): string => `coalesce(sum(count) FILTER (WHERE ${condition}), 0)::float8`;

export async function readTotals(sql: Sql): Promise<{ scans: number; threats: number }> {
  const [totals] = await sql.query<{ scans: number; threats: number }>(
    `SELECT ${sumWhere('true')} AS scans, ${sumWhere("name = 'high'")} AS threats
     FROM scan.tallies WHERE facet = 'risk' AND day = 'infinity'`,
  );
  return totals ?? { scans: 0, threats: 0 };
}

export function readDaily(sql: Sql, days: number): Promise<Daily> {
  return sql.query(
    `SELECT to_char(${TODAY} - ago, 'YYYY-MM-DD') AS day,
       ${['low', 'medium', 'high'].map((level) => `${sumWhere(`name = '${level}'`)} AS ${level}`).join()}
     FROM generate_series(0, $1::integer - 1) AS ago
     LEFT JOIN scan.tallies ON facet = 'risk' AND ${PERIOD} AND day = ${TODAY} - ago
     GROUP BY ago ORDER BY ago DESC`,
    [days],
  );
}

export const countScans = (daily: Daily): number =>
  daily.reduce((sum, { low, medium, high }) => sum + low + medium + high, 0);

/** High-risk scans by one facet. */
export function readRanking(
  sql: Sql,
  facet: 'contentType' | 'kind' | 'brand' | 'country',
  days: number,
  limit?: number,
): Promise<Ranking> {
  return sql.query(
    `SELECT name, sum(count)::float8 AS count FROM scan.tallies WHERE facet = $2 AND ${PERIOD}
     GROUP BY name HAVING sum(count) > 0 ORDER BY 2 DESC, name LIMIT $3`,
    [days, facet, limit],
  );
}

export async function readActiveUsers(sql: Sql): Promise<ScanStats['activeUsers']> {
  const [active] = await sql.query<ScanStats['activeUsers']>(
    `SELECT ${sumWhere(`day = ${TODAY}`)} AS today, ${sumWhere(`day > ${TODAY} - 7`)} AS week, ${sumWhere('true')} AS month
     FROM scan.tallies WHERE facet = 'lastScan' AND ${PERIOD}`,
    [ACTIVE_DAYS],
  );
  return active ?? { today: 0, week: 0, month: 0 };
}

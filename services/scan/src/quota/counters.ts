import type { Sql } from '@scamsieve/platform/database/database';
import { Usage, type Allowance } from './allowances.ts';

interface Counter {
  key: string;
  used: number;
}

const toUsage = (counters: Counter[]): Usage => new Usage(new Map(counters.map(({ key, used }) => [key, used])));

export async function readUsage(sql: Sql, allowances: Allowance[]): Promise<Usage> {
  const keys = allowances.map(({ key }) => key);
  return toUsage(await sql.query('SELECT key, used FROM scan.quota_counters WHERE key = ANY ($1)', [keys]));
}

/** Creates the counters and locks them until the transaction ends; in key order, so replicas cannot deadlock. */
export async function lockUsage(transaction: Sql, allowances: Allowance[]): Promise<Usage> {
  const expiries = new Map(allowances.map(({ key, expiresAt }) => [key, expiresAt]));
  const counters = await transaction.query<Counter>(
    `INSERT INTO scan.quota_counters AS counter (key, used, expires_at)
     SELECT key, 0, to_timestamp(expires_at / 1000)
     FROM unnest($1::text[], $2::bigint[]) AS wanted (key, expires_at) ORDER BY key COLLATE "C"
     ON CONFLICT (key) DO UPDATE SET used = counter.used
     RETURNING key, used`,
    [[...expiries.keys()], [...expiries.values()]],
  );
  return toUsage(counters);
}

/** Counters that were created only to be locked are removed, so that refused scans leave nothing behind. */
export async function saveUsage(transaction: Sql, usage: Usage): Promise<void> {
  await transaction.query(
    `WITH removed AS (DELETE FROM scan.quota_counters WHERE key = ANY ($3))
     UPDATE scan.quota_counters SET used = ($2::integer[])[array_position($1::text[], key)] WHERE key = ANY ($1)`,
    [[...usage.changed.keys()], [...usage.changed.values()], usage.unused()],
  );
}

import type { Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';

export async function deleteExpired(sql: Sql, retentionDays: number): Promise<void> {
  await sweep(sql, 'scan.scans', 'created_at < now() - make_interval(days => $1)', [retentionDays]);
  await sweep(sql, 'scan.quota_counters', 'expires_at < now()');
}

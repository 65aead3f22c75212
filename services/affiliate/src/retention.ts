import type { Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';

export async function deleteExpired(sql: Sql): Promise<void> {
  await sweep(sql, 'affiliate.handled_requests', "handled_at < now() - interval '10 minutes'");
}

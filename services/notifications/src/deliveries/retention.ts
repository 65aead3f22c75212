import type { Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';

export async function deleteExpired(sql: Sql): Promise<void> {
  await sweep(sql, 'notifications.deliveries', `created_at < now() - interval '90 days'`);
  await sweep(sql, 'notifications.inbox', `created_at < now() - interval '7 days'`);
  // Longer than any event topic keeps its events.
  await sweep(sql, 'notifications.deleted_users', `deleted_at < now() - interval '30 days'`);
}

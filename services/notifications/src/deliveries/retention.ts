import type { Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';

/** How long an alert is kept: to know a repeat, and so that an admin can retry its mail. */
const ALERT_DAYS = 7;

export async function deleteExpired(sql: Sql): Promise<void> {
  await sweep(sql, 'notifications.deliveries', `created_at < now() - interval '90 days'`);
  await sweep(sql, 'notifications.inbox', `created_at < now() - interval '7 days'`);
  await sweep(sql, 'notifications.alerts', `created_at < now() - interval '${ALERT_DAYS} days'`);
  await sweep(sql, 'notifications.campaigns', `expires_at < now() - interval '30 days'`);
  await sweep(sql, 'notifications.suppressions', `created_at < now() - interval '90 days'`);
  await sql.query(
    `UPDATE notifications.deliveries SET sealed_content = NULL
     WHERE sealed_content IS NOT NULL AND status <> 'pending' AND expires_at < now()`,
  );
  // What was under way when its account was deleted.
  for (const table of ['subscribers', 'suppressions', 'deliveries'])
    await sweep(sql, `notifications.${table}`, 'user_id IN (SELECT user_id FROM notifications.deleted_users)');
  // Longer than any event topic keeps its events.
  await sweep(sql, 'notifications.deleted_users', `deleted_at < now() - interval '30 days'`);
}

import { USER_DELETED } from '@scamsieve/contracts/auth/events';
import type { Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import { forgetOldRequests } from '@scamsieve/platform/requests/repeats';
import { TOLD_LOW_DAYS } from '../alerts/told-low.ts';
import { counterPrefixOf } from '../quota/allowances.ts';
import { ACTIVE_DAYS } from '../tallies/tallies.ts';

export async function deleteExpired(sql: Sql, guestRetentionDays: number): Promise<void> {
  await sweep(sql, 'scan.scans', 'user_id IN (SELECT id FROM scan.deleted_users)');
  for (const table of ['scan.scores', 'scan.own_entries', 'scan.earnings']) {
    await sweep(sql, table, 'user_id IN (SELECT id FROM scan.deleted_users)');
  }
  await sweep(sql, 'scan.shares', 'user_id IN (SELECT id FROM scan.deleted_users) OR expires_at < now()');
  await sweep(
    sql,
    'scan.active_users',
    `user_id IN (SELECT id FROM scan.deleted_users) OR last_day < current_date - ${ACTIVE_DAYS + 1}`,
  );
  await sweep(sql, 'scan.deleted_users', "deleted_at < now() - interval '1 day'");
  await sweep(sql, 'scan.scans', 'user_id IS NULL AND created_at < now() - make_interval(days => $1)', [
    guestRetentionDays,
  ]);
  await sweep(sql, 'scan.told_low', 'created_at < now() - make_interval(days => $1)', [TOLD_LOW_DAYS]);
  await sweep(sql, 'scan.quota_counters', 'expires_at < now()');
  await sweep(sql, 'scan.listings', 'expires_at < now()');
  await forgetOldRequests(sql, 'scan');
}

/** The user is remembered for a day, so that a scan that was still under way is deleted too. */
export function eraseDeletedUsers(sweepSoon: () => void): EventHandler<typeof USER_DELETED> {
  return {
    type: USER_DELETED,
    async handle({ data: { userId } }, transaction) {
      await transaction.query('INSERT INTO scan.deleted_users (id) VALUES ($1) ON CONFLICT DO NOTHING', [userId]);
      await transaction.query('DELETE FROM scan.quota_counters WHERE starts_with(key, $1)', [counterPrefixOf(userId)]);
    },
    afterCommit: sweepSoon,
  };
}

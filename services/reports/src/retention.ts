import { USER_DELETED } from '@scamsieve/contracts/auth/events';
import type { Database, Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import { lockCampaigns, recount } from './intake/grouping.ts';

const IS_ABANDONED = `
  coalesce(expires_at < now(), true) AND NOT EXISTS (SELECT FROM reports.reports WHERE campaign_id = campaigns.id)`;

/** A campaign that is listed, or that others have reported too, stays with its redacted text. */
async function eraseUsers(transaction: Sql, userIds: string[]): Promise<void> {
  await lockCampaigns(transaction);
  await transaction.query('DELETE FROM reports.feedback WHERE user_id = ANY ($1)', [userIds]);
  await transaction.query('DELETE FROM reports.tickets WHERE user_id = ANY ($1)', [userIds]);
  const deleted = await transaction.query<{ id: string }>(
    `WITH deleted AS (DELETE FROM reports.reports WHERE user_id = ANY ($1) RETURNING campaign_id)
     SELECT DISTINCT campaign_id AS id FROM deleted`,
    [userIds],
  );
  const ids = deleted.map(({ id }) => id);
  await recount(transaction, ids);
  await transaction.query(`DELETE FROM reports.campaigns WHERE id = ANY ($1) AND ${IS_ABANDONED}`, [ids]);
}

export async function eraseLateArrivals(database: Database): Promise<void> {
  const userIds = (await database.query<{ id: string }>('SELECT id FROM reports.deleted_users')).map(({ id }) => id);
  if (userIds.length > 0) await database.transaction((transaction) => eraseUsers(transaction, userIds));
  await sweep(database, 'reports.deleted_users', "deleted_at < now() - interval '1 day'");
}

export async function deleteExpired(sql: Sql, days: number): Promise<void> {
  const isOld = 'created_at < now() - make_interval(days => $1)';
  await sweep(sql, 'reports.reports', isOld, [days]);
  await sweep(sql, 'reports.campaigns', IS_ABANDONED);
  await sweep(sql, 'reports.feedback', isOld, [days]);
  await sweep(sql, 'reports.tickets', 'settled_at < now() - make_interval(days => $1)', [days]);
  // A guest's excerpt is kept here no longer than the scan service keeps it by default.
  await sql.query(
    "UPDATE reports.feedback SET content = '' WHERE user_id IS NULL AND content <> '' AND created_at < now() - interval '30 days'",
  );
  // An upheld appeal stays, because it is still in force.
  await sql.query(
    `UPDATE reports.appeals SET reason = '…', network = '' WHERE status = 'upheld' AND network <> '' AND ${isOld}`,
    [days],
  );
  await sweep(sql, 'reports.appeals', `status = 'refused' AND ${isOld}`, [days]);
}

/** The user is remembered for a day, so that what they had sent and was still under way is erased too. */
export const onUserDeleted: EventHandler<typeof USER_DELETED> = {
  type: USER_DELETED,
  async handle({ data: { userId } }, transaction) {
    await transaction.query('INSERT INTO reports.deleted_users (id) VALUES ($1) ON CONFLICT DO NOTHING', [userId]);
    await eraseUsers(transaction, [userId]);
  },
};

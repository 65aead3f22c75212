import { USER_DELETED } from '@scamsieve/contracts/auth/events';
import type { Sql } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import { forgetOldRequests } from '@scamsieve/platform/requests/repeats';
import { TODAY } from './days.ts';

/** The code and the ledger stay, for the operator's books, and name nobody. */
const CLOSE = `
  UPDATE affiliate.partners
  SET status = 'closed', user_id = NULL, website = NULL, social_media = NULL, audience_size = NULL, experience = NULL`;

export async function deleteExpired(sql: Sql): Promise<void> {
  await sql.query(`${CLOSE} WHERE user_id IN (SELECT id FROM affiliate.deleted_users)`);
  await sweep(sql, 'affiliate.deleted_users', "deleted_at < now() - interval '1 day'");
  await sweep(sql, 'affiliate.visitors', `day < ${TODAY}`);
  await forgetOldRequests(sql, 'affiliate');
}

/** The user is remembered for a day, so that an application that was still under way is erased too. */
export const onUserDeleted: EventHandler<typeof USER_DELETED> = {
  type: USER_DELETED,
  async handle({ data: { userId } }, transaction) {
    await transaction.query('INSERT INTO affiliate.deleted_users (id) VALUES ($1) ON CONFLICT DO NOTHING', [userId]);
    await transaction.query(`${CLOSE} WHERE user_id = $1`, [userId]);
  },
};

import type { Sql } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';

const CLAIM = 'INSERT INTO affiliate.handled_requests (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id';

/** The gateway repeats a request that is slow to answer. A repeat waits here until the first one has committed. */
export async function isRepeat(transaction: Sql, { messageId }: HandlerContext): Promise<boolean> {
  return (await transaction.query(CLAIM, [messageId])).length === 0;
}

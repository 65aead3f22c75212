import type { Sql } from '../database/database.ts';
import { sweep } from '../database/sweep.ts';
import type { HandlerContext } from './envelope.ts';

/**
 * The gateway repeats a request that is slow to answer. A repeat waits here until the first one has committed.
 * The service's schema needs a table `handled_requests`.
 */
export async function isRepeat(transaction: Sql, schema: string, { messageId }: HandlerContext): Promise<boolean> {
  const claim = `INSERT INTO ${schema}.handled_requests (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id`;
  return (await transaction.query(claim, [messageId])).length === 0;
}

export async function forgetOldRequests(sql: Sql, schema: string): Promise<void> {
  await sweep(sql, `${schema}.handled_requests`, "handled_at < now() - interval '10 minutes'");
}

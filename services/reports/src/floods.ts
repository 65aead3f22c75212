import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sender } from '@scamsieve/contracts/reports/operations';
import type { Sql } from '@scamsieve/platform/database/database';

const HOUR_SECONDS = 3600;

/** Call it after the insert. It holds a sender's turn until the commit, so requests sent together cannot pass the limit. */
export async function refuseFlood(
  transaction: Sql,
  table: 'reports' | 'appeals' | 'feedback' | 'tickets',
  { network, userId }: Partial<Sender>,
  mostAnHour: number,
): Promise<void> {
  const senders = Object.entries({ ...(network && { network }), ...(userId && { user_id: userId }) });
  for (const [column, value] of senders) {
    await transaction.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`scamsieve.reports.${table}.${value}`]);
    const [tooMany] = await transaction.query<{ age: number }>(
      `SELECT floor(extract(epoch FROM now() - created_at))::integer AS age FROM reports.${table}
       WHERE ${column} = $1 AND created_at > now() - interval '1 hour' ORDER BY created_at DESC OFFSET $2 LIMIT 1`,
      [value, mostAnHour],
    );
    if (!tooMany) continue;
    throw new ProblemError('too_many_attempts', `The limit is ${mostAnHour} an hour. Please try again later.`, {
      retryAfter: HOUR_SECONDS - tooMany.age,
    });
  }
}

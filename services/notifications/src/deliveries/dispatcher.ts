import type { Sql } from '@scamsieve/platform/database/database';
import type { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { ALERTS, jobFor, NOTICES, OVERDUE_SECONDS, queueOf, type Attempt } from './queue.ts';

const SWEEP_MS = 5000;
const ROWS = 500;

/** Injection token for the dispatcher. */
export const DISPATCHER = Symbol('dispatcher');

/** Settles some of the deliveries whose time has come: a job for each, or expiry. Returns how many there were. */
async function dispatchSome(sql: Sql, jobs: Jobs): Promise<number> {
  const rows = await sql.query<Attempt & { status: string; template: string }>(
    `WITH due AS (
       UPDATE notifications.deliveries SET
         enqueue_at = now() + make_interval(secs => ${OVERDUE_SECONDS}),
         status = CASE WHEN expires_at > now() THEN status ELSE 'expired' END,
         sealed_content = CASE WHEN expires_at > now() THEN sealed_content END,
         finished_at = CASE WHEN expires_at <= now() THEN now() END
       WHERE id = ANY (ARRAY (
         SELECT id FROM notifications.deliveries WHERE status = 'pending' AND enqueue_at <= now()
         ORDER BY enqueue_at LIMIT ${ROWS} FOR UPDATE SKIP LOCKED
       )) RETURNING id, attempts, status, template, created_at
     ) SELECT id, attempts, status, template FROM due ORDER BY created_at`,
  );
  for (const queue of [NOTICES, ALERTS]) {
    const own = rows.filter(({ status, template }) => status === 'pending' && queueOf(template) === queue);
    await jobs.add(
      queue,
      own.map((row) => jobFor(row)),
    );
  }
  return rows.length;
}

/** Makes the jobs of new deliveries, and again of those that a crash or a lost Redis left without one. */
export function startDispatcher(sql: Sql, jobs: Jobs, log: Log): Recurring {
  const dispatch = async (): Promise<void> => {
    while ((await dispatchSome(sql, jobs)) === ROWS);
  };
  return new Recurring('Queueing deliveries', SWEEP_MS, dispatch, log);
}

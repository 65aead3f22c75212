import type { Sql } from '@scamsieve/platform/database/database';
import type { Jobs } from '@scamsieve/platform/jobs/jobs';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { jobFor, NOTICES, OVERDUE_SECONDS, type Attempt } from './queue.ts';

const SWEEP_MS = 5000;
const ROWS = 500;

/** Settles some of the deliveries whose time has come: a job for each, or expiry. Returns how many there were. */
async function dispatchSome(sql: Sql, jobs: Jobs): Promise<number> {
  const rows = await sql.query<Attempt & { status: string }>(
    `WITH due AS (
       UPDATE notifications.deliveries SET
         enqueue_at = now() + make_interval(secs => ${OVERDUE_SECONDS}),
         status = CASE WHEN expires_at > now() THEN status ELSE 'expired' END,
         sealed_content = CASE WHEN expires_at > now() THEN sealed_content END,
         finished_at = CASE WHEN expires_at <= now() THEN now() END
       WHERE id = ANY (ARRAY (
         SELECT id FROM notifications.deliveries WHERE status = 'pending' AND enqueue_at <= now()
         ORDER BY enqueue_at LIMIT ${ROWS} FOR UPDATE SKIP LOCKED
       )) RETURNING id, attempts, status, created_at
     ) SELECT id, attempts, status FROM due ORDER BY created_at`,
  );
  await jobs.add(
    NOTICES,
    rows.filter(({ status }) => status === 'pending').map((row) => jobFor(row)),
  );
  return rows.length;
}

/** Makes the jobs of new deliveries, and again of those that a crash or a lost Redis left without one. */
export function startDispatcher(sql: Sql, jobs: Jobs, log: Log): Recurring {
  const dispatch = async (): Promise<void> => {
    while ((await dispatchSome(sql, jobs)) === ROWS);
  };
  return new Recurring('Queueing deliveries', SWEEP_MS, dispatch, log);
}

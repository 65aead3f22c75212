import type { AlertTopic } from '@scamsieve/contracts/alerts/preferences';
import type { Database, Sql } from '@scamsieve/platform/database/database';

const PERSONAL: AlertTopic[] = ['threat_alert', 'later_confirmed'];
const BULK: AlertTopic[] = ['campaign_alert', 'weekly_report'];
const MOST_AT_ONCE = 1000;
/** About how long a personal alert can wait in the queue behind bulk mail. */
const WINDOW_SECONDS = 5;

const WAITING = 'SELECT FROM notifications.alerts WHERE topic = ANY ($1) AND delivery_id IS NULL';
const BACKLOG = `SELECT EXISTS (${WAITING} AND due_at <= now()) AS "isDue" WHERE EXISTS (${WAITING})`;

// Those that are being retried do not count, or a few full mailboxes would stop everyone's mail.
const UNTRIED = `
  SELECT count(*)::integer AS count FROM notifications.deliveries
  WHERE status = 'pending' AND attempts = 0 AND template = ANY ($1)`;

// Once the first of a user's alerts is due, the later ones go with it.
const FOLD = `
  WITH due AS (
    SELECT user_id FROM notifications.alerts WHERE topic = $1 AND delivery_id IS NULL AND due_at <= now()
    ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
  ), made AS (
    INSERT INTO notifications.deliveries (id, user_id, template, channel, expires_at)
    SELECT gen_random_uuid(), user_id, $1, 'email', now() + interval '3 days' FROM due GROUP BY user_id
    RETURNING id, user_id
  ), folded AS (
    UPDATE notifications.alerts SET delivery_id = (SELECT id FROM made WHERE made.user_id = alerts.user_id)
    WHERE user_id = ANY (ARRAY (SELECT user_id FROM made)) AND topic = $1 AND delivery_id IS NULL
  )
  SELECT FROM made`;

const fold = async (sql: Sql, topic: AlertTopic, most: number): Promise<number> =>
  most > 0 ? (await sql.query(FOLD, [topic, most])).length : 0;

/** Undefined when no alert waits. */
export async function readBacklog(sql: Sql): Promise<{ isDue: boolean } | undefined> {
  return (await sql.query<{ isDue: boolean }>(BACKLOG, [[...PERSONAL, ...BULK]]))[0];
}

/**
 * Makes one delivery of each user's due alerts of a topic, and resolves with whether there were any. Bulk mail is
 * let into the queue only as fast as it leaves, so neither Redis nor the sweep grows with the number of subscribers.
 */
export function foldDueAlerts(database: Database, mailsPerSecond: number): Promise<boolean> {
  return database.transaction(async (sql) => {
    const locked = await sql.query("SELECT WHERE pg_try_advisory_xact_lock(hashtext('scamsieve.notifications.fold'))");
    if (locked.length === 0) return false;
    let made = 0;
    for (const topic of PERSONAL) made += await fold(sql, topic, MOST_AT_ONCE);
    const [untried] = await sql.query<{ count: number }>(UNTRIED, [BULK]);
    const room = Math.min(mailsPerSecond * WINDOW_SECONDS, MOST_AT_ONCE) - (untried?.count ?? 0);
    let bulk = 0;
    for (const topic of BULK) bulk += await fold(sql, topic, room - bulk);
    return made + bulk > 0;
  });
}

import type { Branding } from '@scamsieve/contracts/admin/branding';
import { CONTACT_CHANGED, type Contact } from '@scamsieve/contracts/alerts/events';
import type { Notice } from '@scamsieve/contracts/notifications/notice';
import type { Sql } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';
import { nextReportTime } from './report-time.ts';
import { unseal } from '../sealed.ts';
import { rankOf } from './wishes.ts';

/** A plan without an end is announced as a number that no date can hold. */
const FAR_FUTURE = Date.UTC(9999, 0);

const COPIED = 'version, email, email_verified, language, time_zone, email_alerts, threat_rank, pro_until';

// Corrections begin as threat alerts are, so that an account that had turned those off gets no new kind of mail.
const SAVE = `
  INSERT INTO notifications.subscribers AS known (user_id, ${COPIED}, report_due_at, later_confirmed)
  SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $7
  WHERE NOT EXISTS (SELECT FROM notifications.deleted_users WHERE user_id = $1)
  ON CONFLICT (user_id) DO UPDATE SET (${COPIED}) = (${COPIED.replace(/\w+/gu, 'excluded.$&')}),
    later_confirmed = coalesce(known.later_confirmed, excluded.later_confirmed),
    report_due_at = CASE WHEN known.report_due_at <= now() THEN known.report_due_at ELSE excluded.report_due_at END
  WHERE known.version <= excluded.version`;

export type Recipient = Pick<Notice, 'to' | 'language' | 'timeZone'> & { branding?: Branding };

/** Keeps a user's deletion apart from what would add them again. */
export async function lockUser(transaction: Sql, userId: string): Promise<void> {
  await transaction.query("SELECT pg_advisory_xact_lock(hashtext('scamsieve.notifications.user'), hashtext($1))", [
    userId,
  ]);
}

/** The account may be newer than this service's copy of it. */
export async function ensureSubscriber(sql: Sql, userId: string): Promise<void> {
  await sql.query(
    `INSERT INTO notifications.subscribers (user_id)
     SELECT $1 WHERE NOT EXISTS (SELECT FROM notifications.deleted_users WHERE user_id = $1) ON CONFLICT DO NOTHING`,
    [userId],
  );
}

/** Undefined unless the user has a verified address. */
export async function findRecipient(
  sql: Sql,
  userId: string | null,
): Promise<{ recipient: Recipient; secret: string } | undefined> {
  const [found] = await sql.query<Recipient & { secret: string }>(
    `SELECT email AS to, language, time_zone AS "timeZone", branding, replace(secret::text, '-', '') AS secret
     FROM notifications.subscribers, notifications.branding WHERE user_id = $1 AND email_verified`,
    [userId],
  );
  if (!found) return undefined;
  const { secret, ...recipient } = found;
  return { recipient, secret };
}

export function onContactChanged(sealer: Sealer): EventHandler<typeof CONTACT_CHANGED> {
  return {
    type: CONTACT_CHANGED,
    async handle({ version, data: { userId, sealed } }, transaction) {
      const contact = unseal(sealer, sealed) as Contact;
      const { email, emailVerified, language, timeZone, emailAlerts, threatLevel, proUntil } = contact;
      await lockUser(transaction, userId);
      await transaction.query(SAVE, [
        userId,
        version,
        email,
        emailVerified,
        language,
        timeZone,
        emailAlerts,
        rankOf(threatLevel),
        new Date(Math.min(proUntil, FAR_FUTURE)),
        proUntil > Date.now() ? nextReportTime(timeZone, Date.now()) : null,
      ]);
    },
  };
}

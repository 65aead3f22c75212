import { ADMIN_ACTED, type AuditEntry } from '@scamsieve/contracts/admin/audit';
import type { Page } from '@scamsieve/contracts/paging';
import type { Sql } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';

/** Accounts are held as foreign keys, so that deleting one erases it here too, even from an entry that comes late. */
export const keepAuditEntries: EventHandler<typeof ADMIN_ACTED> = {
  type: ADMIN_ACTED,
  async handle({ id, occurredAt, data: { adminId, action, target, detail } }, transaction) {
    const targets = action.startsWith('user.') ? [null, target] : [target, null];
    await transaction.query(
      `INSERT INTO auth.audit_log (id, occurred_at, admin_id, action, target, target_user_id, detail)
       VALUES ($1, $2, (SELECT id FROM auth.users WHERE id = $3), $4, $5, (SELECT id FROM auth.users WHERE id = $6), $7)`,
      [id, occurredAt, adminId, action, ...targets, detail && JSON.stringify(detail)],
    );
  },
};

/** For `scamsieve admin`, which has no account and no broker. `userId` is whom it acted on. */
export async function auditOperator(transaction: Sql, action: string, userId?: string, detail?: object): Promise<void> {
  await transaction.query(
    `INSERT INTO auth.audit_log (id, occurred_at, is_by_operator, action, target, target_user_id, detail)
     VALUES (gen_random_uuid(), now(), true, $1, $2, $3, $4)`,
    [action, userId ? null : '', userId, detail && JSON.stringify(detail)],
  );
}

const ADMIN = "CASE WHEN is_by_operator THEN 'scamsieve admin' ELSE admin.email END";

export function readAuditLog(sql: Sql, { search, limit, offset }: Page): Promise<AuditEntry[]> {
  return sql.query(
    `SELECT entry.id, occurred_at AS at, ${ADMIN} AS admin, action, coalesce(target, other.email) AS target, detail
     FROM auth.audit_log entry
     LEFT JOIN auth.users admin ON admin.id = admin_id LEFT JOIN auth.users other ON other.id = target_user_id
     WHERE $1::text IS NULL OR strpos(lower(concat_ws(' ', ${ADMIN}, action, target, other.email)), lower($1)) > 0
     ORDER BY occurred_at DESC, entry.id DESC LIMIT $2 OFFSET $3`,
    [search, limit, offset],
  );
}

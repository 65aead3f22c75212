import { ADMIN_ACTED, type AdminAction } from '@scamsieve/contracts/admin/audit';
import type { Sql } from '../database/database.ts';
import type { Outbox } from './outbox.ts';

/** Puts an admin's action into the audit log, if and only if its transaction commits. */
export function audit(
  outbox: Outbox,
  transaction: Sql,
  action: Omit<AdminAction, 'detail'> & { detail?: object },
): Promise<void> {
  const data = { detail: undefined, ...action };
  return outbox.add(transaction, ADMIN_ACTED, [{ key: action.adminId, version: 1, data }]);
}

import type { Sql } from '@scamsieve/platform/database/database';

/** Someone is waiting for the link in these, so they are always tried. They also show when an address works again. */
const ALWAYS_TRIED = ['verify_email', 'confirm_new_email', 'reset_password'];

/** SQL that finds the suppression of an address. Only a hash is kept, because it may be a stranger's. */
export const suppressionOf = (address: string): string =>
  `FROM notifications.suppressions WHERE address_hash = ${hashOf(address)}`;

const hashOf = (address: string): string => `sha256(convert_to(lower(${address}), 'UTF8'))`;

export const isAlwaysTried = (template: string): boolean => ALWAYS_TRIED.includes(template);

export async function isSuppressed(sql: Sql, address: string): Promise<boolean> {
  return (await sql.query(`SELECT ${suppressionOf('$1')}`, [address])).length > 0;
}

export async function suppress(sql: Sql, address: string, userId: string | null): Promise<void> {
  await sql.query(
    `INSERT INTO notifications.suppressions (address_hash, user_id) VALUES (${hashOf('$1')}, $2)
     ON CONFLICT (address_hash) DO UPDATE SET created_at = now()`,
    [address, userId],
  );
}

export async function liftSuppression(sql: Sql, address: string): Promise<void> {
  await sql.query(`DELETE ${suppressionOf('$1')}`, [address]);
}

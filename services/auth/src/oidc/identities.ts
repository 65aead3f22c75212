import type { Sql } from '@scamsieve/platform/database/database';
import type { Identity } from './providers.ts';

export async function findOwner(sql: Sql, { issuer, subject }: Identity): Promise<string | undefined> {
  const [row] = await sql.query<{ id: string }>(
    'SELECT user_id AS id FROM auth.identities WHERE issuer = $1 AND subject = $2',
    [issuer, subject],
  );
  return row?.id;
}

export async function linkIdentity(sql: Sql, userId: string, { issuer, subject }: Identity): Promise<void> {
  await sql.query('INSERT INTO auth.identities (issuer, subject, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING', [
    issuer,
    subject,
    userId,
  ]);
}

export function listIdentities(sql: Sql, userId: string): Promise<object[]> {
  return sql.query('SELECT issuer, subject, created_at AS "createdAt" FROM auth.identities WHERE user_id = $1', [
    userId,
  ]);
}

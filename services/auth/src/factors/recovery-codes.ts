import type { Sql } from '@scamsieve/platform/database/database';
import { digest } from '../secrets.ts';
import { foldCode, newRecoveryCode } from './codes.ts';

const COUNT = 10;

const hashOf = (code: string): string => digest(foldCode(code));

export async function dropRecoveryCodes(sql: Sql, userId: string): Promise<void> {
  await sql.query('DELETE FROM auth.recovery_codes WHERE user_id = $1', [userId]);
}

export async function renewRecoveryCodes(sql: Sql, userId: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, newRecoveryCode);
  await dropRecoveryCodes(sql, userId);
  await sql.query('INSERT INTO auth.recovery_codes (user_id, code_hash) SELECT $1, unnest($2::text[])', [
    userId,
    codes.map(hashOf),
  ]);
  return codes;
}

export async function isRecoveryCode(sql: Sql, userId: string, code: string): Promise<boolean> {
  const found = await sql.query('SELECT 1 FROM auth.recovery_codes WHERE user_id = $1 AND code_hash = $2', [
    userId,
    hashOf(code),
  ]);
  return found.length > 0;
}

export async function useRecoveryCode(sql: Sql, userId: string, code: string): Promise<void> {
  await sql.query('DELETE FROM auth.recovery_codes WHERE user_id = $1 AND code_hash = $2', [userId, hashOf(code)]);
}

import type { PaidPlan } from '@scamsieve/contracts/billing/plans';
import type { Language } from '@scamsieve/contracts/languages';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import type { Sql } from '@scamsieve/platform/database/database';
import { PLAN_END } from '../family/plan-terms.ts';

interface Stored {
  email: string;
  emailVerified: boolean;
  passwordHash: string | null;
  fullName: string | null;
  language: Language;
  country: string;
  timeZone: string;
  emailAlerts: boolean;
  threatLevel: RiskLevel;
  emailOptIn: boolean;
  /** Granted by the operator or an admin. `Rights` say whether it is in force. */
  isAdmin: boolean;
  grantedPlan: PaidPlan | null;
  paidPlan: PaidPlan | null;
  paidUntil: Date | null;
  trialEndsAt: Date | null;
}

export interface Account extends Stored {
  id: string;
  createdAt: Date;
  hasSecondFactor: boolean;
  accessVersion: number;
  /** When the plan of the family that they joined ends, in milliseconds since the epoch. 0 without one. */
  familyUntil: number;
}

export type NewAccount = Pick<Stored, 'email' | 'language' | 'country' | 'timeZone'> & Partial<Stored>;

const COLUMNS: Record<keyof Stored, string> = {
  email: 'email',
  emailVerified: 'email_verified',
  passwordHash: 'password_hash',
  fullName: 'full_name',
  language: 'language',
  country: 'country',
  timeZone: 'time_zone',
  emailAlerts: 'email_alerts',
  threatLevel: 'threat_level',
  emailOptIn: 'email_opt_in',
  isAdmin: 'is_admin',
  grantedPlan: 'granted_plan',
  paidPlan: 'paid_plan',
  paidUntil: 'paid_until',
  trialEndsAt: 'trial_ends_at',
};
const FIELDS = Object.keys(COLUMNS) as (keyof Stored)[];
const PLAN_FIELDS: (keyof Stored)[] = ['grantedPlan', 'paidPlan', 'paidUntil'];

/** The columns of an `Account`, from `auth.users`. */
export const ACCOUNT = `
  users.id, users.created_at AS "createdAt", ${FIELDS.map((field) => `users.${COLUMNS[field]} AS "${field}"`).join()},
  EXISTS (SELECT FROM auth.factors WHERE user_id = users.id AND expires_at IS NULL) AS "hasSecondFactor",
  coalesce((
    SELECT ${PLAN_END} FROM auth.family_members JOIN auth.users owner ON owner.id = owner_id WHERE user_id = users.id
  ), 0) AS "familyUntil",
  coalesce((SELECT version FROM auth.access_changes WHERE user_id = users.id), 0) AS "accessVersion"`;

export const sessionEnded = (): ProblemError =>
  new ProblemError('session_ended', 'This session has ended. Please sign in again.');

export async function findByEmail(sql: Sql, email: string): Promise<Account | undefined> {
  return (await sql.query<Account>(`SELECT ${ACCOUNT} FROM auth.users WHERE email = $1`, [email]))[0];
}

/** Refuses an account that has been deleted. */
export async function readAccount(sql: Sql, id: string): Promise<Account> {
  const [account] = await sql.query<Account>(`SELECT ${ACCOUNT} FROM auth.users WHERE id = $1`, [id]);
  if (!account) throw sessionEnded();
  return account;
}

/** Every change to an account or to what it owns takes this lock first. */
export async function lockAccount(transaction: Sql, id: string): Promise<Account> {
  // Apart from the reading, whose subqueries would not see what was committed during the wait.
  await transaction.query('SELECT FROM auth.users WHERE id = $1 FOR NO KEY UPDATE', [id]);
  return readAccount(transaction, id);
}

/** Undefined when the address is taken. */
export async function createAccount(transaction: Sql, values: NewAccount): Promise<Account | undefined> {
  const fields = FIELDS.filter((field) => values[field] !== undefined);
  const [account] = await transaction.query<Account>(
    `INSERT INTO auth.users (${fields.map((field) => COLUMNS[field]).join()})
     VALUES (${fields.map((_, index) => `$${index + 1}`).join()})
     ON CONFLICT (email) DO NOTHING RETURNING ${ACCOUNT}`,
    fields.map((field) => values[field]),
  );
  return account;
}

/** Has the gateways told. Call it after any change to an account's rights, sessions or API keys. */
export async function noteAccessChange(transaction: Sql, userId: string): Promise<void> {
  await transaction.query(
    `INSERT INTO auth.access_changes AS change (user_id) VALUES ($1)
     ON CONFLICT (user_id) DO UPDATE SET version = change.version + 1, changed_at = now(), announce_at = now()`,
    [userId],
  );
}

/** The rights of a family's members follow its owner's plan. */
async function notePlanChange(transaction: Sql, ownerId: string): Promise<void> {
  const members = await transaction.query<{ id: string }>(
    'SELECT user_id AS id FROM auth.family_members WHERE owner_id = $1',
    [ownerId],
  );
  for (const { id } of members) await noteAccessChange(transaction, id);
}

/** Changes the values that are not undefined, and has the gateways told. */
export async function changeAccount(transaction: Sql, id: string, values: Partial<Stored>): Promise<Account> {
  const fields = FIELDS.filter((field) => values[field] !== undefined);
  if (fields.length > 0) {
    await transaction.query(
      `UPDATE auth.users SET ${fields.map((field, index) => `${COLUMNS[field]} = $${index + 2}`).join()} WHERE id = $1`,
      [id, ...fields.map((field) => values[field])],
    );
    await noteAccessChange(transaction, id);
    if (fields.some((field) => PLAN_FIELDS.includes(field))) await notePlanChange(transaction, id);
  }
  return readAccount(transaction, id);
}

/**
 * Gives an account to whoever has shown that its address is theirs, and shuts out anyone else.
 * A stranger may have registered it or broken into it, so no credential that they could have made stays.
 */
export async function reclaimAccount(transaction: Sql, account: Account, passwordHash: string): Promise<Account> {
  const tables = ['sessions', 'mailed_links', 'api_keys', 'pairing_codes', 'devices'];
  for (const table of tables) await transaction.query(`DELETE FROM auth.${table} WHERE user_id = $1`, [account.id]);
  return changeAccount(transaction, account.id, { passwordHash, emailVerified: true });
}

import type { Grant } from '@scamsieve/contracts/auth/forms';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import {
  changeAccount,
  createAccount,
  findByEmail,
  lockAccount,
  reclaimAccount,
  type Account,
} from '../users/accounts.ts';

/** Gives or takes admin rights, or a plan that is not paid for. */
export async function grant(transaction: Sql, { email, isAdmin, plan }: Grant): Promise<Account> {
  const found = await findByEmail(transaction, email);
  if (!found) throw new ProblemError('not_found', 'No account has this email address.');
  const { id, emailVerified } = await lockAccount(transaction, found.id);
  if (isAdmin && !emailVerified) {
    throw new ProblemError('email_not_verified', 'This address is not verified, so anyone could have registered it.');
  }
  return changeAccount(transaction, id, { isAdmin, grantedPlan: plan === 'free' ? null : plan });
}

/** On the operator's word: makes a verified account with this password, or takes the existing one from whoever holds it. */
export async function provideAccount(transaction: Sql, email: string, passwordHash: string): Promise<void> {
  const values = { email, passwordHash, emailVerified: true, language: 'en', country: 'US', timeZone: 'UTC' } as const;
  const existing = (await createAccount(transaction, values)) ? undefined : await findByEmail(transaction, email);
  if (existing) await reclaimAccount(transaction, await lockAccount(transaction, existing.id), passwordHash);
}

/** The service then makes a new key. Every access token is refused, and sessions go on with a refresh. */
export async function discardSigningKeys(sql: Sql): Promise<void> {
  await sql.query('DELETE FROM auth.signing_keys');
}

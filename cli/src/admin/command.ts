import { auditOperator } from '@scamsieve/auth/admin/audit-log';
import { discardSigningKeys, grant, provideAccount } from '@scamsieve/auth/admin/grants';
import { openAuthDatabase } from '@scamsieve/auth/database';
import { hashPassword } from '@scamsieve/auth/passwords/hashing';
import { requireStrong } from '@scamsieve/auth/passwords/strength';
import { findByEmail } from '@scamsieve/auth/users/accounts';
import { grantSchema, loginSchema } from '@scamsieve/contracts/auth/forms';
import { parse } from '@scamsieve/contracts/parse';
import { databaseSettings, type Database } from '@scamsieve/platform/database/database';
import { createLog } from '@scamsieve/platform/log';
import { readSettings, withoutBlanks } from '@scamsieve/platform/settings';
import { locateDatabase } from '../find-database.ts';
import { runCommand } from '../run-command.ts';
import { readPassword } from './password.ts';

/** Does its work on the auth service's tables, and returns what to tell the operator. */
type Task = (database: Database) => Promise<string>;

const change = (database: Database, fields: object): Promise<{ email: string }> =>
  database.transaction(async (sql) => {
    const { email, ...detail } = parse(grantSchema, fields);
    const account = await grant(sql, { email, ...detail });
    await auditOperator(sql, 'user.changed', account.id, detail);
    return account;
  });

export const createAdmin =
  (written: string): Task =>
  async (database) => {
    const { email } = parse(grantSchema, { email: written });
    const isVerified = (await findByEmail(database, email))?.emailVerified;
    // Anyone could have registered an address that is not verified, so its password does not stay.
    if (!isVerified) {
      const { password } = parse(loginSchema, { email, password: await readPassword(email) });
      requireStrong(password, { email });
      const passwordHash = await hashPassword(password);
      await database.transaction(async (sql) => {
        await provideAccount(sql, email, passwordHash);
        await auditOperator(sql, 'user.password_set', (await findByEmail(sql, email))?.id);
      });
    }
    await change(database, { email, isAdmin: true });
    const password = isVerified ? 'the password that it had' : 'the new password';
    return `${email} is an admin, with ${password}. In production, the rights wait for a second factor.`;
  };

export const revokeAdmin =
  (email: string): Task =>
  async (database) =>
    `${(await change(database, { email, isAdmin: false })).email} is not an admin, unless ADMIN_EMAIL_DOMAIN makes it one.`;

export const setPlan =
  (email: string, plan: string): Task =>
  async (database) => {
    const account = await change(database, { email, plan });
    return plan === 'free'
      ? `${account.email} has only what it pays for, or its trial.`
      : `${account.email} has the ${plan} plan.`;
  };

export const rotateKeys: Task = async (database) => {
  await database.transaction(async (sql) => {
    await discardSigningKeys(sql);
    await auditOperator(sql, 'signing_keys.discarded');
  });
  return 'The signing keys are discarded. Sessions go on with a new key at their next refresh.';
};

export const runTask = (task: Task): Promise<void> =>
  runCommand(async (onStop) => {
    const environment = await locateDatabase(withoutBlanks(process.env), onStop);
    const database = await openAuthDatabase(readSettings(databaseSettings, environment), createLog('silent'));
    onStop(() => database.close());
    return task(database);
  });

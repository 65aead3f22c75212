import { Inject, Injectable } from '@nestjs/common';
import type { Visitor } from '@scamsieve/contracts/auth/callers';
import { SECOND_STEP_SECONDS } from '@scamsieve/contracts/auth/factors';
import type { SignIn } from '@scamsieve/contracts/auth/operations';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { Referrals } from '../referrals/referrals.ts';
import { Attempts, DAY } from '../requests/attempts.ts';
import { Secrets } from '../secrets.ts';
import { SETTINGS, type AuthSettings } from '../settings.ts';
import { createAccount, lockAccount, type Account, type NewAccount } from '../users/accounts.ts';
import { Sessions } from './sessions.ts';

interface Pending {
  userId: string;
  password: string;
  expiresAt: number;
}

/** What signing in with a password and with a provider have in common. */
@Injectable()
export class SignIns {
  constructor(
    private readonly sessions: Sessions,
    private readonly attempts: Attempts,
    private readonly secrets: Secrets,
    private readonly referrals: Referrals,
    @Inject(SETTINGS) private readonly settings: AuthSettings,
  ) {}

  /** Each account brings free scans, so one network can make only so many. Undefined when the address is taken. */
  async signUp(sql: Sql, values: NewAccount, visitor: Visitor): Promise<Account | undefined> {
    await this.attempts.spend(sql, [
      { of: ['sign-up', visitor.network], most: this.settings.SIGN_UP_ADDRESS_DAILY_LIMIT, seconds: DAY },
    ]);
    const account = await createAccount(sql, values);
    if (account) await this.referrals.announceSignUp(sql, account, visitor);
    return account;
  }

  /** For a locked account whose first step is done. */
  async begin(sql: Sql, account: Account, visitor: Visitor): Promise<SignIn> {
    if (!account.hasSecondFactor) return { session: await this.sessions.open(sql, account, visitor) };
    const pending: Pending = {
      userId: account.id,
      password: this.markOf(account),
      expiresAt: Date.now() + SECOND_STEP_SECONDS * 1000,
    };
    return { session: undefined, pendingToken: this.secrets.seal('second-step', pending).toString('base64url') };
  }

  /** Locks the account that is waiting for its second step. A change of password cancels the wait. */
  async resume(sql: Sql, pendingToken: string): Promise<Account> {
    const pending = this.secrets.open('second-step', Buffer.from(pendingToken, 'base64url')) as Pending | undefined;
    const account = pending && pending.expiresAt > Date.now() && (await lockAccount(sql, pending.userId));
    if (account && this.markOf(account) === pending.password) return account;
    throw new ProblemError('sign_in_required', 'This sign-in has expired. Please start again.');
  }

  private markOf({ passwordHash }: Account): string {
    return this.secrets.sign('second-step', passwordHash);
  }
}

import { Injectable } from '@nestjs/common';
import type { Actor, Visitor } from '@scamsieve/contracts/auth/callers';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import { Attempts, HOUR, QUARTER_HOUR, type Limit } from '../requests/attempts.ts';
import { isSameSecret, Secrets } from '../secrets.ts';
import { findByEmail, readAccount, sessionEnded, type Account } from '../users/accounts.ts';
import { isPassword } from './hashing.ts';

const RECENT_SIGN_IN = '10 minutes';
const TEN_GUESSES = { most: 10, seconds: QUARTER_HOUR };

export const invalidCredentials = (): ProblemError => new ProblemError('invalid_credentials', 'Invalid credentials');

/** Checks passwords, and slows those who guess them. */
@Injectable()
export class PasswordChecks {
  constructor(
    private readonly database: Database,
    private readonly attempts: Attempts,
    private readonly secrets: Secrets,
  ) {}

  /** Marks a browser in which the owner has been. A new password makes the earlier marks worthless. */
  deviceTokenFor({ id, passwordHash }: Account): string {
    return this.secrets.sign('device', id, passwordHash);
  }

  isOwnersDevice(account: Account, { deviceToken = '' }: Visitor): boolean {
    return isSameSecret(deviceToken, this.deviceTokenFor(account));
  }

  /** The owner's browsers are counted apart from strangers, who therefore cannot lock the owner out. */
  async identify(email: string, password: string, visitor: Visitor): Promise<Account> {
    const account = await findByEmail(this.database, email);
    const limits: Limit[] =
      account && this.isOwnersDevice(account, visitor)
        ? [{ of: ['password', visitor.deviceToken], ...TEN_GUESSES }]
        : [
            { of: ['password', email, visitor.network], ...TEN_GUESSES },
            { of: ['password', visitor.network], most: 100, seconds: QUARTER_HOUR },
            { of: ['password', email], most: 50, seconds: HOUR },
          ];
    const isRight = await this.attempts.guess(limits, () => isPassword(password, account?.passwordHash));
    if (!isRight || !account) throw invalidCredentials();
    return account;
  }

  /** Before a sensitive change: an open session alone is not enough. */
  async confirm({ userId, sessionId, currentPassword }: Actor & { currentPassword?: string }): Promise<Account> {
    const account = await readAccount(this.database, userId);
    const [session] = await this.database.query<{ isRecent: boolean }>(
      `SELECT created_at > now() - interval '${RECENT_SIGN_IN}' AS "isRecent" FROM auth.sessions WHERE id = $1`,
      [sessionId],
    );
    if (!session) throw sessionEnded();
    if (account.passwordHash === null) {
      if (session.isRecent) return account;
      throw new ProblemError('recent_sign_in_required', 'Please sign in again before making this change.');
    }
    const limits = [{ of: ['password', sessionId], ...TEN_GUESSES }];
    const isRight =
      currentPassword && (await this.attempts.guess(limits, () => isPassword(currentPassword, account.passwordHash)));
    if (!isRight) throw fieldProblem('currentPassword', 'wrong_password', 'That is not your current password.');
    return account;
  }
}

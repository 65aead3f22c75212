import { Injectable } from '@nestjs/common';
import { fieldProblem, type ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Attempts, DAY, QUARTER_HOUR } from '../requests/attempts.ts';
import type { Account } from '../users/accounts.ts';
import { foldCode, totpStep } from './codes.ts';
import { Factors, type StoredFactor } from './factors.ts';
import { PhoneCodes } from './phone-codes.ts';
import { isRecoveryCode, useRecoveryCode } from './recovery-codes.ts';

/** Without a factor, it is a recovery code. */
export interface TypedCode {
  factorId?: string;
  code: string;
}

const wrongCode = (): ProblemError =>
  fieldProblem('code', 'wrong_code', 'That code is wrong, expired or already used.');

/** Checks second-factor codes in two steps, because a wrong guess must be counted though nothing else commits. */
@Injectable()
export class CodeChecks {
  constructor(
    private readonly database: Database,
    private readonly attempts: Attempts,
    private readonly factors: Factors,
    private readonly phoneCodes: PhoneCodes,
  ) {}

  /**
   * Whoever guesses here knows the password. The owner gets past the short limit by changing it,
   * and past the daily one with a recovery code, which is too long to guess.
   */
  async guess(account: Account, typed: TypedCode): Promise<void> {
    const { id, passwordHash } = account;
    const limits = [
      { of: ['code', id, passwordHash, Boolean(typed.factorId)], most: 10, seconds: QUARTER_HOUR },
      ...(typed.factorId ? [{ of: ['code', id], most: 50, seconds: DAY }] : []),
    ];
    if (!(await this.attempts.guess(limits, () => this.isRight(this.database, id, typed)))) throw wrongCode();
  }

  /** Uses the code up, and marks its factor verified. The account must be locked. */
  async use(sql: Sql, { id }: Account, typed: TypedCode): Promise<void> {
    if (!(await this.isRight(sql, id, typed))) throw wrongCode();
    if (!typed.factorId) return useRecoveryCode(sql, id, typed.code);
    const step = this.stepOf(await this.factors.find(sql, id, typed.factorId), typed.code);
    await sql.query('UPDATE auth.factors SET last_step = $2, code_hash = NULL, expires_at = NULL WHERE id = $1', [
      typed.factorId,
      step,
    ]);
  }

  private async isRight(sql: Sql, userId: string, { factorId, code }: TypedCode): Promise<boolean> {
    if (!factorId) return isRecoveryCode(sql, userId, code);
    const factor = await this.factors.find(sql, userId, factorId);
    if (factor.type === 'phone') return this.phoneCodes.matches(factor, foldCode(code));
    return this.stepOf(factor, code) > factor.lastStep;
  }

  private stepOf({ type, secret, lastStep }: StoredFactor, code: string): number {
    return (type === 'totp' && secret && totpStep(secret, foldCode(code), Date.now())) || lastStep;
  }
}

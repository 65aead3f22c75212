import { Injectable } from '@nestjs/common';
import type { Factor, FactorList } from '@scamsieve/contracts/auth/factors';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { Secrets } from '../secrets.ts';

export interface StoredFactor extends Pick<Factor, 'id' | 'type' | 'name'> {
  createdAt: Date;
  isVerified: boolean;
  /** The TOTP secret, or the phone number. Undefined when the key that sealed it is gone. */
  secret: string | undefined;
  /** The last time step whose code was used. */
  lastStep: number;
  /** Of the phone code that is waiting to be used. */
  codeHash: string | null;
}

export function describeFactor({ id, type, name, secret, isVerified, createdAt }: StoredFactor): Factor {
  const phoneEnding = type === 'phone' ? (secret?.slice(-2) ?? null) : null;
  return {
    id,
    type,
    name,
    phoneEnding,
    status: isVerified ? 'verified' : 'unverified',
    createdAt: createdAt.toISOString(),
  };
}

/** The stored second factors. One that is not verified within an hour is dropped. */
@Injectable()
export class Factors {
  constructor(private readonly secrets: Secrets) {}

  async of(sql: Sql, userId: string): Promise<StoredFactor[]> {
    const rows = await sql.query<Omit<StoredFactor, 'secret'> & { sealed: Buffer }>(
      `SELECT id, type, name, created_at AS "createdAt", expires_at IS NULL AS "isVerified", sealed_secret AS sealed,
         last_step AS "lastStep", CASE WHEN code_expires_at > now() THEN code_hash END AS "codeHash"
       FROM auth.factors WHERE user_id = $1 AND (expires_at > now()) IS NOT FALSE ORDER BY created_at`,
      [userId],
    );
    return rows.map(({ sealed, ...row }) => ({
      ...row,
      secret: this.secrets.open(`factor.${userId}`, sealed) as string | undefined,
    }));
  }

  async find(
    sql: Sql,
    userId: string,
    id: string,
    isWanted: (factor: StoredFactor) => boolean = () => true,
  ): Promise<StoredFactor> {
    const factor = (await this.of(sql, userId)).find((candidate) => candidate.id === id && isWanted(candidate));
    if (!factor) throw new ProblemError('not_found', 'You have no such second factor.');
    return factor;
  }

  /** Replaces any that was begun and not verified. */
  async add(
    sql: Sql,
    userId: string,
    { type, name, secret }: Pick<StoredFactor, 'type' | 'name' | 'secret'>,
  ): Promise<StoredFactor> {
    await sql.query('DELETE FROM auth.factors WHERE user_id = $1 AND expires_at IS NOT NULL', [userId]);
    const [{ id }] = (await sql.query(
      `INSERT INTO auth.factors (user_id, type, name, sealed_secret, expires_at)
       VALUES ($1, $2, $3, $4, now() + interval '1 hour') RETURNING id`,
      [userId, type, name, this.secrets.seal(`factor.${userId}`, secret)],
    )) as [{ id: string }];
    return this.find(sql, userId, id);
  }

  async list(sql: Sql, userId: string): Promise<FactorList> {
    const codes = await sql.query('SELECT 1 FROM auth.recovery_codes WHERE user_id = $1', [userId]);
    return { items: (await this.of(sql, userId)).map(describeFactor), recoveryCodesLeft: codes.length };
  }

  async export(sql: Sql, userId: string): Promise<object[]> {
    return (await this.of(sql, userId)).map((factor) => ({
      ...describeFactor(factor),
      ...(factor.type === 'phone' && { phone: factor.secret }),
    }));
  }
}

import { Injectable } from '@nestjs/common';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Secrets } from '../secrets.ts';

export const QUARTER_HOUR = 900;
export const HOUR = 3600;
export const DAY = 86_400;

export interface Limit {
  /** What is counted, and for whom. Stored only as a keyed hash. */
  of: unknown[];
  most: number;
  seconds: number;
}

const COUNT = `
  INSERT INTO auth.attempts AS attempt (key, used, expires_at) VALUES ($1, 1, now() + make_interval(secs => $2))
  ON CONFLICT (key) DO UPDATE SET
    used = CASE WHEN attempt.expires_at > now() THEN attempt.used + 1 ELSE 1 END,
    expires_at = CASE WHEN attempt.expires_at > now() THEN attempt.expires_at ELSE excluded.expires_at END
  RETURNING used, ceil(extract(epoch FROM expires_at - now()))::integer AS wait`;

/** Counts guesses and mails in Postgres, so that no restart and no second replica gives any back. */
@Injectable()
export class Attempts {
  constructor(
    private readonly database: Database,
    private readonly secrets: Secrets,
  ) {}

  /** Counts one against each limit in turn. At the first that is passed, it stops and returns the refusal. */
  async count(sql: Sql, limits: Limit[]): Promise<ProblemError | undefined> {
    for (const limit of limits) {
      const [row] = await sql.query<{ used: number; wait: number }>(COUNT, [this.keyOf(limit), limit.seconds]);
      if (!row || row.used <= limit.most) continue;
      const minutes = Math.ceil(row.wait / 60);
      return new ProblemError('too_many_attempts', `Too many attempts. Please try again in ${minutes} min.`, {
        retryAfter: row.wait,
      });
    }
    return undefined;
  }

  async spend(sql: Sql, limits: Limit[]): Promise<void> {
    const refusal = await this.count(sql, limits);
    if (refusal) throw refusal;
  }

  /** Counted before it is checked, so that guesses sent together cannot pass a limit. A right one is given back. */
  async guess(limits: Limit[], isRight: () => Promise<boolean> | boolean): Promise<boolean> {
    await this.database.transaction((sql) => this.spend(sql, limits));
    if (!(await isRight())) return false;
    for (const limit of limits) {
      await this.database.query('UPDATE auth.attempts SET used = used - 1 WHERE key = $1', [this.keyOf(limit)]);
    }
    return true;
  }

  private keyOf({ of, seconds }: Limit): string {
    return this.secrets.sign('attempts', of, seconds);
  }
}

import { Inject, Injectable } from '@nestjs/common';
import type { Visitor } from '@scamsieve/contracts/auth/callers';
import type { OpenSession } from '@scamsieve/contracts/auth/operations';
import type { Sql } from '@scamsieve/platform/database/database';
import Bowser from 'bowser';
import { Policy } from '../access/policy.ts';
import { SigningKeys } from '../access/signing-keys.ts';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { DAY } from '../requests/attempts.ts';
import { isSameSecret, Secrets } from '../secrets.ts';
import { SETTINGS, type AuthSettings } from '../settings.ts';
import { lockAccount, readAccount, type Account } from '../users/accounts.ts';
import { endSession, endStalestSessions } from './session-rows.ts';

interface Session {
  userId: string;
  sessionId: string;
  generation: number;
}

const SESSION = 'id AS "sessionId", user_id AS "userId", generation';

/** Only names that the parser knows: for an unknown browser it would quote the header. */
export function describeDevice(userAgent: string): string {
  if (!userAgent) return '';
  const { browser, os } = Bowser.parse(userAgent);
  const known = Object.values(Bowser.BROWSER_MAP).includes(browser.name ?? '');
  return [known && browser.name, os.name].filter(Boolean).join(', ');
}

/** A refresh token is a session's id and generation, signed. Each refresh starts the next generation. */
@Injectable()
export class Sessions {
  constructor(
    private readonly keys: SigningKeys,
    private readonly policy: Policy,
    private readonly checks: PasswordChecks,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) private readonly settings: AuthSettings,
  ) {}

  /** The account must be locked. */
  async open(sql: Sql, account: Account, { userAgent }: Visitor): Promise<OpenSession> {
    const [session] = (await sql.query<Session>(
      `INSERT INTO auth.sessions (user_id, device, expires_at) VALUES ($1, $2, now() + make_interval(days => $3))
       RETURNING ${SESSION}`,
      [account.id, describeDevice(userAgent), this.settings.SESSION_DAYS],
    )) as [Session];
    const hasChanged = await endStalestSessions(sql, session);
    return this.issue(hasChanged ? await readAccount(sql, account.id) : account, session);
  }

  /** Undefined when the session is over. An old token ends it, because two people must then hold its tokens. */
  async refresh(sql: Sql, refreshToken: string): Promise<OpenSession | undefined> {
    const shown = await this.find(sql, refreshToken);
    if (!shown) return undefined;
    const account = await lockAccount(sql, shown.userId);
    const { SESSION_DAYS, REFRESH_GRACE_SECONDS } = this.settings;
    await sql.query(
      `UPDATE auth.sessions SET generation = generation + 1, refreshed_at = now(), expires_at = now() + make_interval(days => $3)
       WHERE id = $1 AND generation = $2 AND expires_at > now()`,
      [shown.sessionId, shown.generation, SESSION_DAYS],
    );
    // Also true for a second tab that showed the same token a moment ago. Both get the same new one.
    const [next] = await sql.query<Session>(
      `SELECT ${SESSION} FROM auth.sessions WHERE id = $1 AND generation = $2 AND refreshed_at > now() - make_interval(secs => $3)`,
      [shown.sessionId, shown.generation + 1, REFRESH_GRACE_SECONDS],
    );
    if (next) return this.issue(account, next);
    await endSession(sql, shown);
    return undefined;
  }

  async close(sql: Sql, refreshToken: string): Promise<void> {
    const shown = await this.find(sql, refreshToken);
    if (!shown) return;
    await lockAccount(sql, shown.userId);
    await endSession(sql, shown);
  }

  /** The session with the generation that the token shows. */
  private async find(sql: Sql, refreshToken: string): Promise<Session | undefined> {
    const [sessionId = '', written] = refreshToken.split('.', 2);
    const generation = Number(written);
    if (!isSameSecret(refreshToken, this.refreshTokenFor({ sessionId, generation }))) return undefined;
    const [session] = await sql.query<Session>(`SELECT ${SESSION} FROM auth.sessions WHERE id = $1`, [sessionId]);
    return session && { ...session, generation };
  }

  private refreshTokenFor({ sessionId, generation }: Omit<Session, 'userId'>): string {
    return `${sessionId}.${generation}.${this.secrets.sign('refresh', sessionId, generation)}`;
  }

  private async issue(account: Account, session: Session): Promise<OpenSession> {
    const rights = this.policy.rightsOf(account);
    return {
      user: this.policy.describe(account),
      accessToken: await this.keys.sign({
        sub: account.id,
        sid: session.sessionId,
        version: account.accessVersion,
        rights,
      }),
      accessSeconds: this.settings.ACCESS_TOKEN_SECONDS,
      refreshToken: this.refreshTokenFor(session),
      refreshSeconds: this.settings.SESSION_DAYS * DAY,
      deviceToken: this.checks.deviceTokenFor(account),
    };
  }
}

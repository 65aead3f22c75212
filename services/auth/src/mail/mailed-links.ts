import { Injectable } from '@nestjs/common';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { digest, randomToken } from '../secrets.ts';
import { lockAccount, type Account } from '../users/accounts.ts';
import { Notices } from './notices.ts';

const PURPOSES = {
  verify_email: { page: 'verify-email', validHours: 24 },
  confirm_new_email: { page: 'verify-email', validHours: 24 },
  reset_password: { page: 'reset-password', validHours: 1 },
};
type Purpose = keyof typeof PURPOSES;

interface Link {
  userId: string;
  /** Where it was sent. */
  email: string;
}

export async function findLink(sql: Sql, token: string, purposes: Purpose[]): Promise<Link> {
  const [link] = await sql.query<Link>(
    `SELECT user_id AS "userId", email FROM auth.mailed_links
     WHERE token_hash = $1 AND purpose = ANY ($2) AND expires_at > now()`,
    [digest(token), purposes],
  );
  if (!link) throw new ProblemError('link_expired', 'This link has expired or was already used. Ask for a new one.');
  return link;
}

/** Uses up the link and the account's others like it, and leaves the account locked. */
export async function useLink(sql: Sql, token: string, purposes: Purpose[]): Promise<Link & { account: Account }> {
  const account = await lockAccount(sql, (await findLink(sql, token, purposes)).userId);
  // Found again, because it may have been used during the wait for the lock.
  const link = await findLink(sql, token, purposes);
  await sql.query('DELETE FROM auth.mailed_links WHERE user_id = $1 AND email = $2 AND purpose = ANY ($3)', [
    account.id,
    link.email,
    purposes,
  ]);
  return { ...link, account };
}

async function hasResetLink(sql: Sql, userId: string): Promise<boolean> {
  const links = await sql.query(
    "SELECT FROM auth.mailed_links WHERE user_id = $1 AND purpose = 'reset_password' AND expires_at > now()",
    [userId],
  );
  return links.length > 0;
}

@Injectable()
export class MailedLinks {
  constructor(private readonly notices: Notices) {}

  /** Earlier links stay good, so a stranger cannot spoil one by asking for another. Returns a refusal past the cap. */
  async mail(
    sql: Sql,
    account: Account,
    purpose: Purpose,
    to: string,
    origin: string,
  ): Promise<ProblemError | undefined> {
    const { page, validHours } = PURPOSES[purpose];
    const token = randomToken();
    // A browser does not send the fragment, so the token reaches no access log.
    const link = `${origin}/auth/${page}#token=${token}`;
    const content = { template: purpose, link, validHours };
    const refusal = await this.notices.send(sql, account, to, content);
    if (refusal) {
      if (purpose !== 'reset_password' || (await hasResetLink(sql, account.id))) return refusal;
      // Or a stranger who used up the day's mails would keep the owner out until tomorrow.
      await this.notices.sendUncounted(sql, account, to, content);
    }
    await sql.query(
      `INSERT INTO auth.mailed_links (token_hash, user_id, purpose, email, expires_at)
       VALUES ($1, $2, $3, $4, now() + make_interval(hours => $5))`,
      [digest(token), account.id, purpose, to, validHours],
    );
    return undefined;
  }
}

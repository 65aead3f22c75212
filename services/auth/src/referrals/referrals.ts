import { Injectable } from '@nestjs/common';
import type { Visitor } from '@scamsieve/contracts/auth/callers';
import { USER_SIGNED_UP } from '@scamsieve/contracts/billing/events';
import type { Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { mailboxOf } from '../mail/mailbox.ts';
import { PasswordChecks } from '../passwords/password-checks.ts';
import { ACCOUNT, type Account } from '../users/accounts.ts';

export interface Referral {
  id: string;
  code: string;
}

export async function findReferral(sql: Sql, userId: string): Promise<Referral | undefined> {
  return (await sql.query<Referral>('SELECT id, code FROM auth.referrals WHERE user_id = $1', [userId]))[0];
}

export async function exportReferral(sql: Sql, userId: string): Promise<object | null> {
  const referral = await findReferral(sql, userId);
  if (!referral) return null;
  const invoices = await sql.query(
    `SELECT paid_at AS "paidAt", paid_cents AS "paidCents", refunded_cents AS "refundedCents"
     FROM auth.referred_invoices WHERE user_id = $1 ORDER BY paid_at`,
    [userId],
  );
  return { code: referral.code, invoices };
}

@Injectable()
export class Referrals {
  constructor(
    private readonly outbox: Outbox,
    private readonly checks: PasswordChecks,
  ) {}

  async announceSignUp(sql: Sql, account: Account, visitor: Visitor): Promise<void> {
    const [referral] = (await this.isReferred(sql, account, visitor))
      ? await sql.query<Referral>('INSERT INTO auth.referrals (user_id, code) VALUES ($1, $2) RETURNING id, code', [
          account.id,
          visitor.referrer?.code,
        ])
      : [];
    const data = { userId: account.id, referral };
    await this.outbox.add(sql, USER_SIGNED_UP, [{ key: account.id, version: 1, data }]);
  }

  /** Not when the partner refers themselves: from a browser that they signed in to last, or with their own mailbox. */
  private async isReferred(sql: Sql, { email }: Account, visitor: Visitor): Promise<boolean> {
    if (!visitor.referrer) return false;
    const [partner] = await sql.query<Account>(`SELECT ${ACCOUNT} FROM auth.users WHERE id = $1`, [
      visitor.referrer.userId,
    ]);
    return !!partner && !this.checks.isOwnersDevice(partner, visitor) && mailboxOf(partner.email) !== mailboxOf(email);
  }
}

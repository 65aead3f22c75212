import { Injectable } from '@nestjs/common';
import { OFFERS } from '@scamsieve/contracts/billing/plans';
import type { Sql } from '@scamsieve/platform/database/database';
import { Notices } from '../mail/notices.ts';
import { changeAccount, type Account } from '../users/accounts.ts';
import { isRunning, lastsUntil, paidFor, type Terms } from './terms.ts';

const SAVE = `
  INSERT INTO auth.subscriptions (id, user_id, offer, status, period_start, period_end, renews, demo)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
  ON CONFLICT (id) DO UPDATE SET (offer, status, period_start, period_end, renews) = ($3, $4, $5, $6, $7)`;

/** Newest first. */
export const listSubscriptions = (sql: Sql, userId: string): Promise<Terms[]> =>
  sql.query(
    `SELECT id, offer, status, period_start AS "periodStart", period_end AS "periodEnd", renews, demo
     FROM auth.subscriptions WHERE user_id = $1 ORDER BY created_at DESC`,
    [userId],
  );

export async function findRunning(sql: Sql, userId: string, demo: boolean): Promise<Terms | undefined> {
  return (await listSubscriptions(sql, userId)).find((terms) => terms.demo === demo && isRunning(terms, Date.now()));
}

/** Turns what Stripe or Demo Mode reports into a plan. The same report twice changes nothing and mails nothing. */
@Injectable()
export class Subscriptions {
  constructor(private readonly notices: Notices) {}

  /** The account must be locked. */
  async apply(sql: Sql, account: Account, reported: Terms[], origin: string): Promise<void> {
    const now = Date.now();
    const link = `${origin}/profile`;
    const before = new Map((await listSubscriptions(sql, account.id)).map((terms) => [terms.id, terms]));
    for (const terms of reported) {
      const { id, offer, status, periodStart, periodEnd, renews, demo } = terms;
      await sql.query(SAVE, [id, account.id, offer, status, periodStart, periodEnd, renews, demo]);
      if (status !== 'past_due' || before.get(id)?.status === 'past_due') continue;
      const endsAt = new Date(lastsUntil(terms)).toISOString();
      await this.notices.tell(sql, account, { template: 'payment_failed', link, plan: OFFERS[offer].plan, endsAt });
    }

    const { paidPlan, paidUntil } = paidFor(await listSubscriptions(sql, account.id), now);
    if (paidPlan === account.paidPlan && paidUntil?.getTime() === account.paidUntil?.getTime()) return;
    await changeAccount(sql, account.id, { paidPlan, paidUntil });
    if (paidPlan && paidPlan !== account.paidPlan) {
      await this.notices.tell(sql, account, { template: 'plan_started', link, plan: paidPlan });
    } else if (!paidPlan && account.paidPlan) {
      await this.notices.tell(sql, account, { template: 'plan_ended', link, plan: account.paidPlan });
    }
  }
}

import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { CHART_DAYS, type Activity, type Dashboard } from '@scamsieve/contracts/affiliate/dashboard';
import { READ_DASHBOARD } from '@scamsieve/contracts/affiliate/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { TODAY } from '../days.ts';
import { SETTINGS, type AffiliateSettings } from '../settings.ts';
import { findOwn } from './partner-rows.ts';

const ACTIVITIES_SHOWN = 20;

const TOTALS = `
  SELECT (SELECT coalesce(sum(count), 0) FROM affiliate.clicks WHERE partner_id = $1)::float8 AS clicks,
    (SELECT count(*) FROM affiliate.referrals WHERE partner_id = $1)::integer AS "signUps",
    (SELECT count(*) FROM (
      SELECT FROM affiliate.ledger JOIN affiliate.invoices ON invoices.id = invoice_id
      WHERE partner_id = $1 GROUP BY referral_id HAVING sum(cents) > 0
    ) paying)::integer AS conversions`;

const DAILY = `
  SELECT to_char(days.day, 'YYYY-MM-DD') AS day, coalesce(count, 0) AS clicks,
    (SELECT count(*) FROM affiliate.referrals WHERE partner_id = $1
       AND signed_up_at >= days.day::timestamp AT TIME ZONE 'UTC'
       AND signed_up_at < (days.day + 1)::timestamp AT TIME ZONE 'UTC')::integer AS "signUps"
  FROM (SELECT ${TODAY} - back AS day FROM generate_series(0, ${CHART_DAYS - 1}) back) days
  LEFT JOIN affiliate.clicks ON partner_id = $1 AND clicks.day = days.day ORDER BY days.day`;

const RECENT = `
  (SELECT kind, cents AS amount, recorded_at AS at, position FROM affiliate.ledger
   WHERE partner_id = $1 ORDER BY position DESC LIMIT ${ACTIVITIES_SHOWN})
  UNION ALL
  (SELECT 'click', count, last_at, 0 FROM affiliate.clicks
   WHERE partner_id = $1 ORDER BY day DESC LIMIT ${ACTIVITIES_SHOWN})
  ORDER BY at DESC, position DESC LIMIT ${ACTIVITIES_SHOWN}`;

interface Recent {
  kind: 'click' | 'commission' | 'reversal' | 'payout';
  amount: number;
  at: Date;
}

/** Never says who the customer is. */
function toActivity({ kind, amount, at }: Recent): Activity {
  const date = at.toISOString();
  const value = amount / 100;
  if (kind === 'click') return { type: 'click', details: `Clicks on your link: ${amount}`, date, clicks: amount };
  if (kind === 'commission') return { type: 'conversion', details: 'Commission on a payment', date, value };
  if (kind === 'reversal') return { type: 'refund', details: 'A payment was refunded', date, value };
  return { type: 'payout', details: 'Paid to you', date, value: -value };
}

@Controller()
export class DashboardController {
  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: AffiliateSettings,
  ) {}

  @Handles(READ_DASHBOARD)
  async read(@Payload() { userId }: RequestOf<typeof READ_DASHBOARD>): Promise<Dashboard> {
    const refundDays = this.settings.AFFILIATE_REFUND_DAYS;
    const own = await findOwn(this.database, refundDays, userId);
    const id = [own?.id];
    const [[totals], daily, recent] = await Promise.all([
      this.database.query<Record<'clicks' | 'signUps' | 'conversions', number>>(TOTALS, id),
      this.database.query<Dashboard['daily'][number]>(DAILY, id),
      this.database.query<Recent>(RECENT, id),
    ]);
    const { clicks = 0, signUps = 0, conversions = 0 } = totals ?? {};
    const { waitingCents = 0, owedCents = 0, paidCents = 0 } = own ?? {};
    const conversionRate = clicks && Math.round((1000 * conversions) / clicks) / 10;
    const partner = own && {
      affiliateCode: own.affiliateCode,
      status: own.status,
      totalClicks: clicks,
      totalConversions: conversions,
      totalEarnings: (waitingCents + owedCents + paidCents) / 100,
    };
    return {
      partner: partner ?? null,
      stats: { conversionRate, signUps, waitingCents, owedCents, paidCents },
      recentActivity: recent.map(toActivity),
      daily,
      refundDays,
    };
  }
}

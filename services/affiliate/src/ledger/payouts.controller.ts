import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { LIST_OWED, RECORD_PAYOUT } from '@scamsieve/contracts/affiliate/operations';
import type { Partner } from '@scamsieve/contracts/affiliate/partners';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { isRepeat } from '@scamsieve/platform/requests/repeats';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { IS_OWED, lockPartner, PARTNERS } from '../partners/partner-rows.ts';
import { SETTINGS, type AffiliateSettings } from '../settings.ts';

const OWED = `${PARTNERS} WHERE code > $2 AND ${IS_OWED} ORDER BY code LIMIT 200`;

const ENTER = "INSERT INTO affiliate.ledger (partner_id, kind, cents) VALUES ($1, 'payout', $2)";

@Controller()
export class PayoutsController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    @Inject(SETTINGS) private readonly settings: AffiliateSettings,
  ) {}

  @Handles(LIST_OWED)
  async listOwed(@Payload() { after }: RequestOf<typeof LIST_OWED>): Promise<object> {
    return { items: await this.database.query(OWED, [this.settings.AFFILIATE_REFUND_DAYS, after]) };
  }

  /** Records what was really sent, even if a refund has lowered the debt since the export. */
  @Handles(RECORD_PAYOUT)
  async record(
    @Payload() { id, cents, paidCents, adminId }: RequestOf<typeof RECORD_PAYOUT>,
    @Ctx() context: HandlerContext,
  ): Promise<Partner> {
    const refundDays = this.settings.AFFILIATE_REFUND_DAYS;
    const paid = await this.database.transaction(async (sql) => {
      const partner = await lockPartner(sql, refundDays, id);
      if (await isRepeat(sql, 'affiliate', context)) return partner;
      if (partner.paidCents !== paidCents)
        throw new ProblemError('payout_conflict', 'Another payout to this partner has been recorded meanwhile.');
      if (cents > partner.payableCents)
        throw fieldProblem('cents', 'more_than_owed', 'This is more than the partner has been owed.');
      await sql.query(ENTER, [id, -cents]);
      const target = partner.affiliateCode;
      await audit(this.outbox, sql, { adminId, action: 'affiliate.paid', target, detail: { cents } });
      return lockPartner(sql, refundDays, id);
    });
    this.outbox.publishSoon();
    return paid;
  }
}

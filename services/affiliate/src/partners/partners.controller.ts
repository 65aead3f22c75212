import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { APPLY, DECIDE_PARTNER, EXPORT_PARTNER, LIST_PARTNERS } from '@scamsieve/contracts/affiliate/operations';
import type { Partner, Receipt } from '@scamsieve/contracts/affiliate/partners';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { isRepeat } from '@scamsieve/platform/requests/repeats';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { randomInt } from 'node:crypto';
import { SETTINGS, type AffiliateSettings } from '../settings.ts';
import { findOwn, IS_OWED, lockPartner, PARTNERS } from './partner-rows.ts';

/** Without vowels, which spell words, and without signs that look alike. */
const CODE_SIGNS = '23456789BCDFGHJKMNPQRSTVWXZ';
const newCode = (): string => Array.from({ length: 10 }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');

const ADD = `
  INSERT INTO affiliate.partners (user_id, code, website, social_media, audience_size, experience)
  VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (user_id) DO NOTHING RETURNING id`;

// Those that wait come first, and of them the one that has waited longest.
const LIST = `${PARTNERS}
  WHERE ($2::text IS NULL OR status = $2 OR $2 = 'owed' AND ${IS_OWED})
    AND ($3::text IS NULL OR strpos(lower(concat_ws(' ', code, website, social_media, experience)), lower($3)) > 0)
  ORDER BY status <> 'pending', applied_at, id LIMIT $4 OFFSET $5`;

const LEDGER_PAGE = `
  SELECT position::float8, kind, cents, recorded_at AS at FROM affiliate.ledger
  WHERE partner_id = $1 AND position > $2 ORDER BY ledger.position LIMIT 5000`;

@Controller()
export class PartnersController {
  private readonly refundDays: number;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    @Inject(SETTINGS) settings: AffiliateSettings,
  ) {
    this.refundDays = settings.AFFILIATE_REFUND_DAYS;
  }

  @Handles(APPLY)
  apply(@Payload() command: RequestOf<typeof APPLY>, @Ctx() context: HandlerContext): Promise<Receipt> {
    const { userId, website, socialMedia, audienceSize, experience } = command;
    return this.database.transaction(async (sql) => {
      if (!(await isRepeat(sql, 'affiliate', context))) {
        const added = await sql.query(ADD, [userId, newCode(), website, socialMedia, audienceSize, experience]);
        if (added.length === 0) throw new ProblemError('already_applied', 'This account has already applied.');
      }
      const { affiliateCode, status } = (await findOwn(sql, this.refundDays, userId)) as Partner;
      return { affiliateCode, status };
    });
  }

  @Handles(LIST_PARTNERS)
  async list(@Payload() { status, search, limit, offset }: RequestOf<typeof LIST_PARTNERS>): Promise<object> {
    return { items: await this.database.query(LIST, [this.refundDays, status, search, limit, offset]) };
  }

  @Handles(DECIDE_PARTNER)
  async decide(
    @Payload() { id, status, adminId }: RequestOf<typeof DECIDE_PARTNER>,
    @Ctx() context: HandlerContext,
  ): Promise<Partner> {
    const decided = await this.database.transaction(async (sql) => {
      const partner = await lockPartner(sql, this.refundDays, id);
      if ((await isRepeat(sql, 'affiliate', context)) || partner.status === status) return partner;
      if (partner.status === 'closed') throw new ProblemError('not_found', 'This partner has deleted their account.');
      await sql.query('UPDATE affiliate.partners SET status = $2 WHERE id = $1', [id, status]);
      await audit(this.outbox, sql, { adminId, action: `affiliate.${status}`, target: partner.affiliateCode });
      return { ...partner, status };
    });
    this.outbox.publishSoon();
    return decided;
  }

  @Handles(EXPORT_PARTNER)
  async export(@Payload() { userId, after }: RequestOf<typeof EXPORT_PARTNER>): Promise<object> {
    const partner = (await findOwn(this.database, this.refundDays, userId)) ?? null;
    return { partner, ledger: partner ? await this.database.query(LEDGER_PAGE, [partner.id, after]) : [] };
  }
}

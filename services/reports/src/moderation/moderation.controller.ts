import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import type { CampaignDetail, ReportCounts } from '@scamsieve/contracts/reports/moderation';
import { COUNT_REPORTS, DECIDE_CAMPAIGN, LIST_CAMPAIGNS, READ_CAMPAIGN } from '@scamsieve/contracts/reports/operations';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { lockCampaigns } from '../intake/grouping.ts';
import { holds, toSearch } from '../searching.ts';
import { CAMPAIGN, noSuchCampaign, readCampaign } from './campaign-rows.ts';
import { Decisions } from './decisions.ts';

const QUEUE = `
  SELECT ${CAMPAIGN} FROM reports.campaigns
  WHERE ($1::text IS NULL OR status = $1) AND ($2::text IS NULL OR type = $2)
    AND (${holds('$3', 'content')} OR EXISTS (SELECT FROM reports.items WHERE campaign_id = id AND ${holds('$3', 'value')}))
  ORDER BY reporters DESC, last_reported_at DESC LIMIT $4 OFFSET $5`;

const COUNTS = `
  SELECT (SELECT count(*)::integer FROM reports.reports) AS "totalReports",
    (SELECT count(*)::integer FROM reports.reports WHERE created_at > now() - interval '7 days') AS "reportsThisWeek",
    (SELECT count(*)::integer FROM reports.campaigns WHERE status = 'pending') AS "pendingCampaigns",
    (SELECT count(*)::integer FROM reports.appeals WHERE status = 'open') AS "openAppeals"`;

@Controller()
export class ModerationController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly decisions: Decisions,
  ) {}

  @Handles(LIST_CAMPAIGNS)
  async list(@Payload() { status, type, search, limit, offset }: RequestOf<typeof LIST_CAMPAIGNS>): Promise<object> {
    return { items: await this.database.query(QUEUE, [status, type, toSearch(search), limit, offset]) };
  }

  @Handles(READ_CAMPAIGN)
  read(@Payload() { id }: RequestOf<typeof READ_CAMPAIGN>): Promise<CampaignDetail> {
    return readCampaign(this.database, id);
  }

  @Handles(DECIDE_CAMPAIGN)
  async decide(
    @Payload() command: RequestOf<typeof DECIDE_CAMPAIGN>,
    @Ctx() { messageId }: HandlerContext,
  ): Promise<CampaignDetail> {
    const { id, adminId, status, items, listText, days } = command;
    await this.database.transaction(async (sql) => {
      await lockCampaigns(sql);
      const [found] = await sql.query<{ request: string | null }>(
        'SELECT decided_by_request AS request FROM reports.campaigns WHERE id = $1',
        [id],
      );
      if (!found) throw noSuchCampaign();
      if (found.request === messageId) return;
      await sql.query('UPDATE reports.campaigns SET decided_by_request = $2 WHERE id = $1', [id, messageId]);
      await (status === 'confirmed' ? this.decisions.confirm(sql, id, command) : this.decisions.reject(sql, id));
      const detail = status === 'confirmed' ? { items: items.length, listText, days } : undefined;
      await audit(this.outbox, sql, { adminId, action: `campaign.${status}`, target: id, detail });
    });
    this.outbox.publishSoon();
    return readCampaign(this.database, id);
  }

  @Handles(COUNT_REPORTS)
  async count(): Promise<ReportCounts> {
    return (await this.database.query<ReportCounts>(COUNTS))[0] as ReportCounts;
  }
}

import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import type { Appeal, ModeratedAppeal } from '@scamsieve/contracts/reports/appeals';
import { APPEAL_DECIDED } from '@scamsieve/contracts/reports/events';
import { DECIDE_APPEAL, LIST_APPEALS, READ_APPEAL, SUBMIT_APPEAL } from '@scamsieve/contracts/reports/operations';
import { Database } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { refuseFlood } from '../floods.ts';
import { lockCampaigns } from '../intake/grouping.ts';
import { Decisions } from '../moderation/decisions.ts';
import { holds, toSearch } from '../searching.ts';
import { SETTINGS, type ReportsSettings } from '../settings.ts';

const APPEAL = `
  id, status, replace(value, '.', '[.]') AS target, campaign_id AS "entryId", answer,
  created_at AS "createdAt", decided_at AS "decidedAt"`;
const MODERATED = `${APPEAL}, reason, listed_by AS "listedBy"`;

const SUBMIT = `
  INSERT INTO reports.appeals (made_by_request, network, value, campaign_id, listed_by, reason) VALUES ($1, $2, $3, $4, $5, $6)
  ON CONFLICT (made_by_request) DO UPDATE SET reason = excluded.reason RETURNING ${APPEAL}`;

// Those that wait come first, and of them the one that has waited longest.
const QUEUE = `
  SELECT ${MODERATED} FROM reports.appeals WHERE ($1::text IS NULL OR status = $1) AND ${holds('$2', 'value', 'reason')}
  ORDER BY decided_at DESC NULLS FIRST, created_at LIMIT $3 OFFSET $4`;

const RULE = `
  WITH ruled AS (
    UPDATE reports.appeals SET status = $2, answer = $3, decided_at = now(), version = version + 1, decided_by_request = $4
    WHERE id = $1 AND decided_by_request IS DISTINCT FROM $4 RETURNING version, value, campaign_id AS "campaignId"
  ) SELECT * FROM ruled`;

@Controller()
export class AppealsController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly decisions: Decisions,
    @Inject(SETTINGS) private readonly settings: ReportsSettings,
  ) {}

  @Handles(SUBMIT_APPEAL)
  submit(@Payload() command: RequestOf<typeof SUBMIT_APPEAL>, @Ctx() { messageId }: HandlerContext): Promise<Appeal> {
    const { network, target, entryId, listedBy, reason } = command;
    return this.database.transaction(async (sql) => {
      const isListed =
        !entryId ||
        (await sql.query('SELECT FROM reports.campaigns WHERE id = $1 AND expires_at > now()', [entryId])).length > 0;
      if (!isListed) throw fieldProblem('entryId', 'not_listed', 'This entry is not listed, or no longer.');
      const [appeal] = await sql.query<Appeal>(SUBMIT, [messageId, network, target, entryId, listedBy, reason]);
      await refuseFlood(sql, 'appeals', { network }, this.settings.APPEAL_HOURLY_LIMIT);
      return appeal as Appeal;
    });
  }

  @Handles(READ_APPEAL)
  read(@Payload() { id }: RequestOf<typeof READ_APPEAL>): Promise<Appeal> {
    return this.find(APPEAL, id);
  }

  @Handles(LIST_APPEALS)
  async list(@Payload() { status, search, limit, offset }: RequestOf<typeof LIST_APPEALS>): Promise<object> {
    return { items: await this.database.query(QUEUE, [status, toSearch(search), limit, offset]) };
  }

  @Handles(DECIDE_APPEAL)
  async decide(
    @Payload() command: RequestOf<typeof DECIDE_APPEAL>,
    @Ctx() { messageId }: HandlerContext,
  ): Promise<ModeratedAppeal> {
    const { id, adminId, status, answer } = command;
    await this.database.transaction(async (sql) => {
      await lockCampaigns(sql);
      const [ruled] = await sql.query<{ version: number; value: string | null; campaignId: string | null }>(RULE, [
        id,
        status,
        answer,
        messageId,
      ]);
      if (!ruled) return;
      const { version, value, campaignId } = ruled;
      const cleared = status === 'upheld';
      if (cleared && campaignId) await this.decisions.reject(sql, campaignId);
      if (cleared && value) await this.decisions.unlist(sql, value);
      if (value) await this.outbox.add(sql, APPEAL_DECIDED, [{ key: id, version, data: { value, cleared } }]);
      await audit(this.outbox, sql, { adminId, action: `appeal.${status}`, target: value ?? campaignId ?? '' });
    });
    this.outbox.publishSoon();
    return this.find(MODERATED, id);
  }

  private async find<Row>(columns: string, id: string): Promise<Row> {
    const [appeal] = await this.database.query<Row>(`SELECT ${columns} FROM reports.appeals WHERE id = $1`, [id]);
    if (!appeal) throw new ProblemError('not_found', 'There is no such appeal.');
    return appeal;
  }
}

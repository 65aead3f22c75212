import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { defang } from '@scamsieve/contracts/lists/listings';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { EXPORT_CONTRIBUTIONS, PREVIEW_REPORT, SUBMIT_REPORT } from '@scamsieve/contracts/reports/operations';
import type { Preview } from '@scamsieve/contracts/reports/report';
import { redactMessage } from '@scamsieve/engine/redact';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { createHash } from 'node:crypto';
import { FEEDBACK } from '../feedback/feedback.controller.ts';
import { refuseFlood } from '../floods.ts';
import { REPORT } from '../moderation/campaign-rows.ts';
import { SETTINGS, type ReportsSettings } from '../settings.ts';
import { findCampaign, lockCampaigns, recount } from './grouping.ts';
import { ReportReader } from './report-reader.ts';

const ADD_REPORT = `
  INSERT INTO reports.reports (id, campaign_id, user_id, network, type, content, additional_info, date_encountered)
  VALUES ($1, $2, $3, $4, $5, $6, $7, coalesce($8, current_date))`;

const ADD_ITEMS = `
  WITH added AS (
    INSERT INTO reports.items AS item (campaign_id, value) SELECT $1, unnest($2::text[])
    ON CONFLICT (campaign_id, value) DO UPDATE SET reports = item.reports + 1 RETURNING reports
  )
  UPDATE reports.campaigns SET last_reported_at = now(),
    countries = CASE WHEN $3::text IS NULL OR $3 = ANY (countries) THEN countries ELSE countries || $3 END,
    status = CASE WHEN expires_at < now() OR EXISTS (SELECT FROM added WHERE added.reports = 1) THEN 'pending' ELSE status END
  WHERE id = $1`;

@Controller()
export class IntakeController {
  constructor(
    private readonly database: Database,
    private readonly reader: ReportReader,
    @Inject(SETTINGS) private readonly settings: ReportsSettings,
  ) {}

  @Handles(PREVIEW_REPORT)
  preview(@Payload() request: RequestOf<typeof PREVIEW_REPORT>): Preview {
    const { redacted, items } = this.reader.read(request);
    return { content: redacted, items: items.map(defang) };
  }

  /** The same report from the same sender is kept once, so a retry is harmless. */
  @Handles(SUBMIT_REPORT)
  async submit(@Payload() report: RequestOf<typeof SUBMIT_REPORT>): Promise<object> {
    const { userId, network, type, additionalInfo, dateEncountered } = report;
    const reading = this.reader.read(report);
    const note = additionalInfo && redactMessage(additionalInfo);
    const identity = JSON.stringify([userId ?? network, reading.redacted, reading.items, note]);
    const id = createHash('sha256').update(identity).digest('hex').slice(0, 32);
    await this.database.transaction(async (sql) => {
      await lockCampaigns(sql);
      if ((await sql.query('SELECT FROM reports.reports WHERE id = $1', [id])).length > 0) return;
      const campaignId = await findCampaign(sql, reading, type);
      await sql.query(ADD_REPORT, [id, campaignId, userId, network, type, reading.redacted, note, dateEncountered]);
      await refuseFlood(sql, 'reports', report, this.settings.REPORT_HOURLY_LIMIT);
      await sql.query(ADD_ITEMS, [campaignId, reading.items, report.country ?? report.sentFrom]);
      await recount(sql, [campaignId]);
    });
    return {};
  }

  @Handles(EXPORT_CONTRIBUTIONS)
  async export(@Payload() { userId, limit, offset }: RequestOf<typeof EXPORT_CONTRIBUTIONS>): Promise<object> {
    const read = (columns: string, table: string): Promise<object[]> =>
      this.database.query(
        `SELECT ${columns} FROM reports.${table} WHERE user_id = $1 ORDER BY created_at, 1 LIMIT $2 OFFSET $3`,
        [userId, limit, offset],
      );
    return { reports: await read(REPORT, 'reports'), feedback: await read(FEEDBACK, 'feedback') };
  }
}

import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { GIVE_FEEDBACK, LIST_FEEDBACK, TALLY_FEEDBACK } from '@scamsieve/contracts/reports/operations';
import { RISK_LEVELS } from '@scamsieve/contracts/scan/vocabulary';
import { redactMessage } from '@scamsieve/engine/redact';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { refuseFlood } from '../floods.ts';
import { holds, toSearch } from '../searching.ts';
import { SETTINGS, type ReportsSettings } from '../settings.ts';

export const FEEDBACK = `
  scan_id AS "scanId", accurate, comment, content_type AS "contentType", risk_level AS "riskLevel", content,
  engine_version AS "engineVersion", created_at AS "createdAt"`;

const SAVE = `
  INSERT INTO reports.feedback (scan_id, user_id, network, accurate, comment, content_type, risk_level, content, engine_version)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
  ON CONFLICT (scan_id) DO UPDATE SET (accurate, comment, risk_level) = ($4, $5, $7)`;

const LIST = `
  SELECT ${FEEDBACK} FROM reports.feedback
  WHERE ($1::boolean IS NULL OR accurate = $1) AND ($2::text IS NULL OR risk_level = $2) AND ${holds('$3', 'content', 'comment')}
  ORDER BY created_at DESC LIMIT $4 OFFSET $5`;

const TALLY = `
  SELECT risk_level AS level, count(*) FILTER (WHERE accurate)::integer AS right, count(*) FILTER (WHERE NOT accurate)::integer AS wrong
  FROM reports.feedback WHERE created_at > now() - interval '90 days' GROUP BY risk_level`;

@Controller()
export class FeedbackController {
  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: ReportsSettings,
  ) {}

  @Handles(GIVE_FEEDBACK)
  async give(@Payload() feedback: RequestOf<typeof GIVE_FEEDBACK>): Promise<object> {
    const { scanId, userId, network, accurate, comment, contentType, riskLevel, content, engineVersion } = feedback;
    const note = comment && redactMessage(comment);
    await this.database.transaction(async (sql) => {
      await sql.query(SAVE, [scanId, userId, network, accurate, note, contentType, riskLevel, content, engineVersion]);
      await refuseFlood(sql, 'feedback', feedback, this.settings.FEEDBACK_HOURLY_LIMIT);
    });
    return {};
  }

  @Handles(LIST_FEEDBACK)
  async list(
    @Payload() { answer, riskLevel, search, limit, offset }: RequestOf<typeof LIST_FEEDBACK>,
  ): Promise<object> {
    return {
      items: await this.database.query(LIST, [
        answer && answer === 'right',
        riskLevel,
        toSearch(search),
        limit,
        offset,
      ]),
    };
  }

  @Handles(TALLY_FEEDBACK)
  async tally(): Promise<object> {
    const rows = await this.database.query<{ level: string; right: number; wrong: number }>(TALLY);
    return Object.fromEntries(
      RISK_LEVELS.map((level) => {
        const { right = 0, wrong = 0 } = rows.find((row) => row.level === level) ?? {};
        return [level, { right, wrong }];
      }),
    );
  }
}

import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import type { History, HistoryItem, Statistics } from '@scamsieve/contracts/scan/history';
import { READ_HISTORY, READ_STATISTICS } from '@scamsieve/contracts/scan/operations';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';

// A cursor counts microseconds, because scans that are stored together share a millisecond.
const PAGE = `
  SELECT id, content_type AS "contentType", excerpt AS content, risk_level AS "riskLevel", score, confidence,
    scam_type AS "scamType", scam_kind AS "scamKind", signal_ids AS "signalIds", language,
    engine_version AS "engineVersion", created_at AS "detectedAt",
    (extract(epoch FROM created_at) * 1000000)::bigint || '_' || id AS cursor
  FROM scan.scans
  WHERE user_id = $1 AND ($2::bigint IS NULL OR (created_at, id) < (to_timestamp(0) + $2 * interval '1 microsecond', $3))
  ORDER BY created_at DESC, id DESC LIMIT $4`;

const COUNTS = `
  SELECT count(*)::integer AS "totalScans",
    ${['high', 'medium', 'low'].map((level) => `count(*) FILTER (WHERE risk_level = '${level}')::integer AS "${level}Risk"`).join()}
  FROM scan.scans WHERE user_id = $1`;

@Controller()
export class HistoryController {
  constructor(private readonly database: Database) {}

  @Handles(READ_HISTORY)
  async list(@Payload() { userId, cursor, limit }: RequestOf<typeof READ_HISTORY>): Promise<History> {
    const [before = null, beforeId = null] = cursor?.split('_') ?? [];
    const rows = await this.database.query<HistoryItem & { cursor: string }>(PAGE, [
      userId,
      before,
      beforeId,
      limit + 1,
    ]);
    const page = rows.slice(0, limit);
    return {
      items: page.map(({ cursor, ...item }) => item),
      nextCursor: rows.length > limit ? (page.at(-1)?.cursor ?? null) : null,
    };
  }

  @Handles(READ_STATISTICS)
  async count(@Payload() { userId }: RequestOf<typeof READ_STATISTICS>): Promise<Statistics> {
    return (await this.database.query<Statistics>(COUNTS, [userId]))[0] as Statistics;
  }
}

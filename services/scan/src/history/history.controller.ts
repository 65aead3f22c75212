import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { SUMMARISE_HISTORY } from '@scamsieve/contracts/history/operations';
import { matchLanguage } from '@scamsieve/contracts/languages';
import type { RequestOf } from '@scamsieve/contracts/messages';
import type {
  History,
  HistoryFilter,
  HistoryItem,
  HistorySummary,
  Statistics,
} from '@scamsieve/contracts/scan/history';
import { READ_HISTORY, READ_STATISTICS } from '@scamsieve/contracts/scan/operations';
import { refang } from '@scamsieve/engine/links/refang';
import { Database } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { explain } from './explain.ts';
import { labelsOf } from './labels.controller.ts';

const hasLabel = (condition: string): string =>
  `id IN (SELECT scan_id FROM scan.labels WHERE user_id = $1 AND ${condition})`;

const MATCHING = `
  FROM scan.scans WHERE user_id = $1 AND ($2::text IS NULL OR content_type = $2) AND ($3::text IS NULL OR risk_level = $3)
    AND ($4::text IS NULL OR ${hasLabel('lower(label) = lower($4)')})
    AND ($5::text IS NULL OR strpos(lower(replace(excerpt, '[.]', '.')), lower($5)) > 0
      OR ${hasLabel('strpos(lower(label), lower($5)) > 0')})`;

// A cursor counts microseconds, because scans that are stored together share a millisecond.
const PAGE = `
  SELECT id, content_type AS "contentType", excerpt AS content, risk_level AS "riskLevel", score, confidence,
    scam_type AS "scamType", scam_kind AS "scamKind", signal_ids AS "signalIds", language,
    engine_version AS "engineVersion", created_at AS "detectedAt", checked_in AS "checkedIn",
    ARRAY (SELECT label FROM scan.labels WHERE scan_id = id ORDER BY label) AS labels,
    (extract(epoch FROM created_at) * 1000000)::bigint || '_' || id AS cursor
  ${MATCHING} AND ($6::bigint IS NULL OR (created_at, id) < (to_timestamp(0) + $6 * interval '1 microsecond', $7))
  ORDER BY created_at DESC, id DESC LIMIT $8`;

const COUNTS = `count(*)::integer AS "totalScans",
  ${['high', 'medium', 'low'].map((level) => `count(*) FILTER (WHERE risk_level = '${level}')::integer AS "${level}Risk"`).join()}`;

/** A search is written as an excerpt is: in plain forms, and a link without its scheme. */
function parametersOf({
  userId,
  contentType,
  riskLevel,
  label,
  search,
}: HistoryFilter & { userId: string }): unknown[] {
  const words = search && refang(search.normalize('NFKC')).text.replace(/^https?:\/\/([^/]+).*/iu, '$1');
  return [userId, contentType, riskLevel, label, words];
}

@Controller()
export class HistoryController {
  constructor(private readonly database: Database) {}

  @Handles(READ_HISTORY)
  async list(@Payload() request: RequestOf<typeof READ_HISTORY>): Promise<History> {
    const { cursor, limit, language, withoutReasons } = request;
    const [before, beforeId] = cursor?.split('_') ?? [];
    const parameters = [...parametersOf(request), before, beforeId, limit + 1];
    const rows = await this.database.query<HistoryItem & { cursor: string }>(PAGE, parameters);
    const page = rows.slice(0, limit);
    return {
      items: page.map(({ cursor, ...item }) => ({
        ...item,
        ...(language && { words: explain(item, matchLanguage(language), withoutReasons) }),
      })),
      nextCursor: rows.length > limit ? (page.at(-1)?.cursor ?? null) : null,
    };
  }

  @Handles(SUMMARISE_HISTORY)
  async summarise(@Payload() request: RequestOf<typeof SUMMARISE_HISTORY>): Promise<HistorySummary> {
    const [summary] = await this.database.query<HistorySummary>(
      `SELECT ${COUNTS}, round(avg(confidence)::numeric, 3)::float8 AS "averageConfidence" ${MATCHING}`,
      parametersOf(request),
    );
    return { ...(summary as HistorySummary), labels: await labelsOf(this.database, request.userId) };
  }

  @Handles(READ_STATISTICS)
  async count(@Payload() { userId }: RequestOf<typeof READ_STATISTICS>): Promise<Statistics> {
    const [counts] = await this.database.query<Statistics>(`SELECT ${COUNTS} FROM scan.scans WHERE user_id = $1`, [
      userId,
    ]);
    return counts as Statistics;
  }
}

import { SCAN_SEARCH_WINDOW, type AdminScan, type AdminScanQuery } from '@scamsieve/contracts/admin/overview';
import { idField } from '@scamsieve/contracts/fields';
import type { Sql } from '@scamsieve/platform/database/database';

const FIELDS = `id, content_type AS "contentType", excerpt AS content, risk_level AS "riskLevel", score,
  round(confidence * 100)::integer AS confidence, scam_type AS "scamType", scam_kind AS "scamKind",
  signal_ids AS "signalIds", language, engine_version AS "engineVersion", created_at AS "createdAt"`;
const NEWEST_FIRST = 'ORDER BY created_at DESC, id DESC';
const CURSOR_TIME = "to_timestamp(0) + $1::bigint * interval '1 microsecond'";
const MATCHES = `($4::text IS NULL OR risk_level = $4) AND ($5::text IS NULL OR content_type = $5)
  AND ($6::text IS NULL OR strpos(lower(excerpt), lower($6)) > 0)`;

/** Each is the condition of an index by time. */
const EVERY_SCAN = ['user_id IS NULL', 'user_id IS NOT NULL'];
const THREATS = ["risk_level = 'high'"];

/** The matches among the next `$7` scans, and the last of those if there are as many, which says where to go on. */
function pageOf(parts: string[]): string {
  const newest = (part: string): string => `(
    SELECT id, created_at, ${MATCHES} AS matches FROM scan.scans
    WHERE ${part} AND ($3::date IS NULL OR created_at < ($3::date + 1)::timestamp AT TIME ZONE 'UTC')
      AND ($1::bigint IS NULL OR (created_at <= ${CURSOR_TIME} AND (created_at < ${CURSOR_TIME} OR id < $2::uuid)))
    ${NEWEST_FIRST} LIMIT $7)`;
  return `
    WITH looked_at AS (
      SELECT id, matches, row_number() OVER (${NEWEST_FIRST} ROWS UNBOUNDED PRECEDING) AS place
      FROM (${parts.map(newest).join(' UNION ALL ')}) AS newest ${NEWEST_FIRST} LIMIT $7
    ), found AS (SELECT * FROM looked_at WHERE matches OR place = $7 LIMIT $8)
    SELECT ${FIELDS}, matches, place = $7 AS "endsWindow",
      (extract(epoch FROM created_at) * 1000000)::bigint || '_' || id AS cursor
    FROM found JOIN scan.scans USING (id) ORDER BY place`;
}

interface Row extends AdminScan {
  matches: boolean;
  endsWindow: boolean;
  cursor: string;
}

/**
 * Every user's scans, newest first. An index on the excerpts would slow every scan, so a request looks through a
 * bounded number of them instead: a page can be short, or empty, and still have a next one.
 */
export async function listScans(
  sql: Sql,
  { search, riskLevel, contentType, until, cursor, limit }: AdminScanQuery,
): Promise<{ items: AdminScan[]; nextCursor: string | null }> {
  if (search && idField().isValidSync(search)) {
    return { items: await sql.query(`SELECT ${FIELDS} FROM scan.scans WHERE id = $1`, [search]), nextCursor: null };
  }
  const [before, beforeId] = cursor?.split('_') ?? [];
  const allMatch = !search && !contentType && (riskLevel ?? 'high') === 'high';
  const rows = await sql.query<Row>(pageOf(allMatch && riskLevel ? THREATS : EVERY_SCAN), [
    ...[before, beforeId, until, riskLevel, contentType, search],
    ...[allMatch ? limit + 1 : SCAN_SEARCH_WINDOW, limit + 1],
  ]);
  const page = rows.slice(0, limit);
  const last = page.at(-1);
  return {
    items: page.flatMap(({ matches, endsWindow, cursor, ...scan }) => (matches ? [scan] : [])),
    nextCursor: last && (rows.length > limit || last.endsWindow) ? last.cursor : null,
  };
}

import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import type { Labels } from '@scamsieve/contracts/history/labels';
import { MAX_LABELS } from '@scamsieve/contracts/history/limits';
import { LABEL_SCAN } from '@scamsieve/contracts/history/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Handles } from '@scamsieve/platform/requests/request-server';

/** The labels that a user has in use. */
export async function labelsOf(sql: Sql, userId: string): Promise<string[]> {
  const rows = await sql.query<{ label: string }>(
    'SELECT DISTINCT label FROM scan.labels WHERE user_id = $1 ORDER BY label',
    [userId],
  );
  return rows.map(({ label }) => label);
}

@Controller()
export class LabelsController {
  constructor(private readonly database: Database) {}

  @Handles(LABEL_SCAN)
  label(@Payload() { userId, scanId, labels: wanted }: RequestOf<typeof LABEL_SCAN>): Promise<Labels> {
    return this.database.transaction(async (sql) => {
      await sql.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`scamsieve.scan.labels.${userId}`]);
      const scans = await sql.query('SELECT FROM scan.scans WHERE id = $1 AND user_id = $2 FOR KEY SHARE', [
        scanId,
        userId,
      ]);
      if (scans.length === 0) throw new ProblemError('not_found', 'Your history holds no scan with this id.');
      await sql.query('DELETE FROM scan.labels WHERE scan_id = $1', [scanId]);

      // A label keeps its first spelling, so that "Bank" and "bank" are one.
      const spellings = new Map<string, string>();
      for (const label of [...(await labelsOf(sql, userId)), ...wanted]) {
        if (!spellings.has(label.toLowerCase())) spellings.set(label.toLowerCase(), label);
      }
      if (spellings.size > MAX_LABELS)
        throw new ProblemError('limit_reached', `You may use ${MAX_LABELS} different labels.`);
      const labels = [...new Set(wanted.map((label) => spellings.get(label.toLowerCase()) ?? label))];
      await sql.query('INSERT INTO scan.labels SELECT $1, unnest($2::text[]), $3', [scanId, labels, userId]);
      return { labels };
    });
  }
}

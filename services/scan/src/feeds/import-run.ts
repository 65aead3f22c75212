import { ID_FORMATS, type FeedImport } from '@scamsieve/contracts/lists/feeds';
import type { LinkModel } from '@scamsieve/engine/links/model/link-model';
import type { Database } from '@scamsieve/platform/database/database';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { lockLists } from '../lists/listing-rows.ts';
import { ImportFault } from './fault.ts';
import type { StoredFeed } from './feed-rows.ts';
import { IdReader } from './id-reader.ts';
import { linesOf } from './lines.ts';
import { RowReader } from './row-reader.ts';

const BATCH_ROWS = 2000;
const SHOWN_BAD_LINES = 10;
/** A smaller list can halve by chance. */
const SHRINKING_MATTERS_FROM = 100;
const COMPLAINTS_LAST = '30 days';

const ADD = `
  WITH page AS (SELECT value FROM scan.feed_rows WHERE run_id = $1 AND value > $3 ORDER BY value LIMIT ${BATCH_ROWS}),
  renewed AS (
    UPDATE scan.listings SET expires_at = now() + $4::interval
    WHERE $4::interval IS NOT NULL AND source = $2 AND value = ANY (ARRAY (SELECT value FROM page))
  ),
  added AS (
    INSERT INTO scan.listings (source, value, expires_at) SELECT $2, value, now() + $4::interval FROM page
    ON CONFLICT DO NOTHING RETURNING 1
  )
  SELECT (SELECT max(value) FROM page) AS last, (SELECT count(*)::integer FROM added) AS changed`;

const REMOVE = `
  WITH page AS (SELECT value FROM scan.listings WHERE source = $2 AND value > $3 ORDER BY value LIMIT ${BATCH_ROWS}),
  removed AS (
    DELETE FROM scan.listings WHERE source = $2 AND value = ANY (ARRAY (
      SELECT value FROM page WHERE (SELECT 1 FROM scan.feed_rows WHERE run_id = $1 AND value = page.value) IS NULL
    )) RETURNING 1
  )
  SELECT (SELECT max(value) FROM page) AS last, (SELECT count(*)::integer FROM removed) AS changed`;

export type Tally = Pick<FeedImport, 'added' | 'removed' | 'badLines' | 'firstBadLines'>;

/** One import. The whole file is read aside and judged first, so a bad one changes nothing. */
export class ImportRun {
  readonly tally: Tally = { added: 0, removed: 0, badLines: 0, firstBadLines: [] };
  private goodEntries = 0;
  private unreadable = 0;

  constructor(
    private readonly database: Database,
    private readonly feed: StoredFeed,
    private readonly runId: string,
    /** Called between batches. It throws when the run must end. */
    private readonly checkIn: () => Promise<void>,
  ) {}

  async read(chunks: AsyncIterable<Uint8Array>, model: LinkModel | undefined): Promise<void> {
    const idFormat = ID_FORMATS.find((format) => format === this.feed.format);
    const reader = idFormat ? new IdReader(idFormat) : new RowReader(this.feed.format, model);
    const batch: string[] = [];
    let lineNumber = 0;
    for await (const lines of linesOf(chunks)) {
      for (const line of lines) {
        lineNumber++;
        for (const { value, refusal } of reader.read(line)) {
          if (refusal) this.noteBad(lineNumber, line, refusal);
          else batch.push(value);
        }
      }
      if (batch.length >= BATCH_ROWS) await this.setAside(batch.splice(0));
      await this.checkIn();
      await nextTurn();
    }
    await this.setAside(batch);
    this.judge();
  }

  /** The complaints come a day to a file, so they add up and expire. Every other list is replaced. */
  async apply(): Promise<void> {
    const isDaily = this.feed.format === 'ftc';
    this.tally.added = await this.inBatches(ADD, [isDaily ? COMPLAINTS_LAST : null]);
    if (!isDaily) await this.removeOthers();
  }

  async removeOthers(): Promise<void> {
    this.tally.removed = await this.inBatches(REMOVE);
  }

  private judge(): void {
    const { format, entries, acceptShrinking, uploadId } = this.feed;
    if (this.unreadable > this.goodEntries) throw new ImportFault('mostly_bad');
    if (this.goodEntries === 0) throw new ImportFault('empty');
    // A server that sends no length can stop halfway with no other sign.
    const mayShrink = acceptShrinking || uploadId !== null || format === 'ftc' || entries < SHRINKING_MATTERS_FROM;
    if (!mayShrink && this.goodEntries < entries / 2) throw new ImportFault('shrunk');
  }

  private noteBad(line: number, written: string, reason: 'unreadable' | 'protected'): void {
    if (reason === 'unreadable') this.unreadable++;
    if (this.tally.badLines++ >= SHOWN_BAD_LINES) return;
    this.tally.firstBadLines.push({
      line,
      reason,
      text: written
        .slice(0, 100)
        .replace(/[\p{Cc}\p{Cs}\p{Cf}]/gu, ' ')
        .trim(),
    });
  }

  private async setAside(values: string[]): Promise<void> {
    this.goodEntries += values.length;
    await this.database.query('INSERT INTO scan.feed_rows SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING', [
      this.runId,
      values,
    ]);
  }

  private async inBatches(statement: string, more: unknown[] = []): Promise<number> {
    let total = 0;
    for (let after: string | null = ''; after !== null;) {
      await this.checkIn();
      const parameters: unknown[] = [this.runId, `feed:${this.feed.id}`, after, ...more];
      const [page] = await this.database.transaction(async (sql) => {
        await lockLists(sql);
        // The tables have only just grown, so the planner would sort all of them for each page.
        await sql.query('SET LOCAL enable_sort = off');
        return sql.query<{ last: string | null; changed: number }>(statement, parameters);
      });
      total += page?.changed ?? 0;
      after = page?.last ?? null;
    }
    return total;
  }
}

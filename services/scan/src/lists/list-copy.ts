import { ID_FORMATS } from '@scamsieve/contracts/lists/feeds';
import { isCheckupValue } from '@scamsieve/contracts/lists/hashes';
import { FingerprintIndex, type Fingerprint } from '@scamsieve/engine/lists/fingerprint';
import type { Sql } from '@scamsieve/platform/database/database';
import { ValueFilter } from './value-filter.ts';

const PAGE_ROWS = 10_000;
/** A filter cannot forget, so now and then it is filled anew. */
const REFILL_MS = 86_400_000;

const NEWS = `
  SELECT string_agg(value, ' ') AS "values", max(position) AS position,
    (SELECT max(position) FROM scan.decisions) AS decisions,
    EXISTS (SELECT FROM scan.feeds WHERE enabled AND entries > 0 AND format <> ALL ($2)) AS "hasFeeds"
  FROM (SELECT value, position FROM scan.listings WHERE position > $1 ORDER BY position LIMIT ${PAGE_ROWS}) page`;

const CAMPAIGNS = `
  SELECT grams, length, has_numbers AS "hasNumbers", scam_kind AS "scamKind", expires_at AS "expiresAt"
  FROM scan.decisions WHERE expires_at > now() AND cardinality(grams) > 0`;

interface News {
  values: string | null;
  position: string | null;
  decisions: string | null;
  hasFeeds: boolean;
}

export interface ListedText extends Fingerprint {
  hasNumbers: boolean;
  scamKind: string | null;
  expiresAt: Date;
}

/** What this replica knows of the lists: enough to spare nearly every scan a query. Postgres has the last word. */
export class ListCopy {
  texts = new FingerprintIndex<ListedText>([]);
  hasFeeds = false;
  private filter = new ValueFilter();
  private filledAt = Date.now();
  private isWhole = false;
  private position = '0';
  private decisions: string | null = null;

  constructor(private readonly sql: Sql) {}

  /** While the filter is being filled, everything may be listed. */
  mayHave(value: string): boolean {
    return !this.isWhole || this.filter.mayHave(value);
  }

  /** Reads a page of what is new. Resolves with whether there is more. */
  async follow(): Promise<boolean> {
    if (Date.now() - this.filledAt > REFILL_MS) {
      [this.filter, this.filledAt, this.isWhole, this.position] = [new ValueFilter(), Date.now(), false, '0'];
    }
    const [news] = (await this.sql.query<News>(NEWS, [this.position, ID_FORMATS])) as [News];
    const values = news.values?.split(' ') ?? [];
    for (const value of values) if (!isCheckupValue(value)) this.filter.add(value);
    this.position = news.position ?? this.position;
    this.isWhole = values.length < PAGE_ROWS;
    this.hasFeeds = news.hasFeeds;
    if (news.decisions !== this.decisions) {
      this.texts = new FingerprintIndex(await this.sql.query<ListedText>(CAMPAIGNS));
      this.decisions = news.decisions;
    }
    return !this.isWhole;
  }
}

import type { Confirmation } from '@scamsieve/contracts/alerts/facts';
import { standingOf } from '@scamsieve/contracts/lists/standing';
import type { Database, Sql } from '@scamsieve/platform/database/database';
import { findListings, type Listing } from '../lists/listing-rows.ts';
import type { AlertEvents } from './alert-events.ts';
import { TOLD_LOW_DAYS, type ToldLow } from './told-low.ts';

const LISTINGS_PER_PAGE = 2000;
const MATCHES_PER_PAGE = 500;
const ROUND_MS = 500;
const START = { scanId: '00000000-0000-0000-0000-000000000000', subject: 0 };

const POSITIONS = `
  SELECT position::float8 AS compared, (SELECT coalesce(max(position), 0) FROM scan.listings)::float8 AS newest
  FROM scan.compared_listings`;

const PAGE = `
  SELECT value, position::float8 FROM scan.listings WHERE position > $1 AND position <= $2
    AND EXISTS (SELECT FROM scan.told_low)
  ORDER BY listings.position LIMIT ${LISTINGS_PER_PAGE}`;

// Answers may have raised the rating since.
const MATCHES = `
  WITH found AS MATERIALIZED (
    SELECT DISTINCT scan_id, subject FROM scan.told_low
    WHERE hash = ANY ($1::uuid[]) AND created_at > now() - interval '${TOLD_LOW_DAYS} days'
  )
  SELECT scan_id AS "scanId", subject, user_id AS "userId", created_at AS "scannedAt",
    ARRAY (SELECT hash::text FROM scan.told_low WHERE scan_id = found.scan_id AND subject = found.subject) AS covers
  FROM found JOIN scan.scans ON id = scan_id WHERE risk_level = 'low' AND (scan_id, subject) > ($2::uuid, $3::smallint)
  ORDER BY scan_id, subject LIMIT ${MATCHES_PER_PAGE}`;

const FORGET = `
  DELETE FROM scan.told_low WHERE (scan_id, subject) IN (SELECT * FROM unnest($1::uuid[], $2::smallint[]))`;

const CLEARINGS =
  "SELECT value FROM scan.listings WHERE source = 'allow' OR source >= 'appeal:' AND source < 'appeal;'";

interface Match {
  scanId: string;
  subject: number;
  covers: string[];
  userId: string;
  scannedAt: Date;
}

/** Compares each new listing with what users were told was low, and has them told once. */
export class LaterListings {
  /** The newest listing at the round before. A scan that missed it has had that long to leave its hashes. */
  private settled = 0;

  constructor(
    private readonly database: Database,
    private readonly toldLow: ToldLow,
    private readonly events: AlertEvents,
  ) {}

  /** One round. A long feed takes many, which leaves the replica to its scans in between. */
  async compare(): Promise<void> {
    const [{ compared = 0, newest = 0 } = {}] = await this.database.query<Record<string, number>>(POSITIONS);
    const until = this.settled;
    this.settled = newest;
    if (until <= compared) return;
    const deadline = Date.now() + ROUND_MS;
    while ((await this.database.transaction((sql) => this.comparePage(sql, until))) && Date.now() < deadline);
  }

  /** Resolves with whether there is more. */
  private async comparePage(sql: Sql, until: number): Promise<boolean> {
    const [cursor] = await sql.query<{ position: string }>(
      'SELECT position FROM scan.compared_listings FOR UPDATE SKIP LOCKED',
    );
    if (!cursor) return false;
    const page = await sql.query<{ value: string; position: number }>(PAGE, [cursor.position, until]);
    await this.tell(sql, this.byHash(page));
    const hasMore = page.length === LISTINGS_PER_PAGE;
    await sql.query('UPDATE scan.compared_listings SET position = greatest(position, $1)', [
      hasMore ? page.at(-1)?.position : until,
    ]);
    return hasMore;
  }

  private async tell(sql: Sql, listed: Map<string, string>): Promise<void> {
    const matchesAfter = ({ scanId, subject } = START): Promise<Match[]> =>
      sql.query(MATCHES, [[...listed.keys()], scanId, subject]);
    let matches = await matchesAfter();
    if (matches.length === 0) return;
    const known = new Map([...listed, ...this.byHash(await sql.query(CLEARINGS))]);
    while (matches.length > 0) {
      const valuesOf = ({ covers }: Match): string[] => covers.flatMap((hash) => known.get(hash) ?? []);
      const listings = await findListings(sql, [...new Set(matches.flatMap(valuesOf))]);
      const found = matches.flatMap((match) => {
        const values = valuesOf(match);
        const own = listings.filter(({ value }) => values.includes(value));
        const item = this.confirmationOf(match, own);
        return item ? [{ ...match, item }] : [];
      });
      await this.events.listed(sql, found);
      await sql.query(FORGET, [found.map(({ scanId }) => scanId), found.map(({ subject }) => subject)]);
      matches = await matchesAfter(matches.at(-1));
    }
  }

  /** Nobody has verified a complaint, so it confirms nothing. */
  private confirmationOf({ scannedAt }: Match, listings: Listing[]): Confirmation | undefined {
    const listing = standingOf(listings).against.find(({ feedFormat }) => feedFormat !== 'ftc');
    if (!listing) return undefined;
    const { value, scamKind } = listing;
    const key = this.toldLow.hashOf(value);
    return { key, value, scamKind: scamKind ?? undefined, scannedAt: scannedAt.toISOString() };
  }

  private byHash(rows: { value: string }[]): Map<string, string> {
    return new Map(rows.map(({ value }) => [this.toldLow.hashOf(value), value]));
  }
}

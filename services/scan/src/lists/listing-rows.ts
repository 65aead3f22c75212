import type { Listed } from '@scamsieve/contracts/lists/standing';
import type { Sql } from '@scamsieve/platform/database/database';

export interface Listing extends Listed {
  feedName: string | null;
  scamKind: string | null;
}

/** Whatever adds a listing takes this first. Positions then commit in order, and a replica can follow them. */
export async function lockLists(transaction: Sql): Promise<void> {
  await transaction.query("SELECT pg_advisory_xact_lock(hashtext('scamsieve.scan.lists'))");
}

export function findListings(sql: Sql, values: string[]): Promise<Listing[]> {
  return sql.query(
    `SELECT value, split_part(source, ':', 1) AS list, listed_at AS "listedAt",
       feeds.name AS "feedName", feeds.format AS "feedFormat", decisions.scam_kind AS "scamKind"
     FROM scan.listings LEFT JOIN scan.feeds ON source = 'feed:' || feeds.id LEFT JOIN scan.decisions USING (source)
     WHERE value = ANY ($1) AND coalesce(listings.expires_at > now(), true) AND coalesce(feeds.enabled, true)`,
    [values],
  );
}

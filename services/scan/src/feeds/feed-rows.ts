import type { Feed, FeedFormat } from '@scamsieve/contracts/lists/feeds';
import type { Sql } from '@scamsieve/platform/database/database';
import { BUILT_IN_FEEDS } from './catalogue.ts';

export interface StoredFeed extends Pick<
  Feed,
  'id' | 'name' | 'enabled' | 'everyMinutes' | 'entries' | 'importing' | 'refreshedAt' | 'lastImport'
> {
  format: FeedFormat;
  url: string | null;
  deleted: boolean;
  /** Grows with each change by an admin, which stops an import that is under way. */
  revision: number;
  uploadId: string | null;
  acceptShrinking: boolean;
  etag: string | null;
}

export const FEED = `
  id, name, format, url, every_minutes AS "everyMinutes", enabled, deleted, revision, upload_id AS "uploadId",
  accept_shrinking AS "acceptShrinking", etag, entries, refreshed_at AS "refreshedAt", last_import AS "lastImport",
  coalesce(due_at <= now(), false) AS importing`;

export const urlOf = ({ id, url }: StoredFeed): string | undefined => url ?? BUILT_IN_FEEDS.get(id)?.url;

export function describeFeed(feed: StoredFeed): Feed {
  const { id, name, format, enabled, everyMinutes, entries, importing, refreshedAt, lastImport } = feed;
  const builtIn = BUILT_IN_FEEDS.get(id);
  const url = urlOf(feed);
  return {
    ...{ id, name, format, enabled, everyMinutes, entries, importing, refreshedAt, lastImport },
    builtIn: builtIn !== undefined,
    recommended: builtIn?.recommended ?? false,
    terms: builtIn?.terms ?? null,
    address: url ? new URL(url).origin : null,
  };
}

/** It starts turned off. Does nothing if there is one with this id. */
export async function addFeed(sql: Sql, id: string): Promise<void> {
  const { name = id, format = 'plain', everyMinutes = 60 } = BUILT_IN_FEEDS.get(id) ?? {};
  await sql.query(
    'INSERT INTO scan.feeds (id, name, format, every_minutes) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
    [id, name, format, everyMinutes],
  );
}

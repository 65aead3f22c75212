import type { Sql } from '@scamsieve/platform/database/database';
import { Probe } from '@scamsieve/platform/metrics/metrics';

const age = new Probe('feed_age_seconds', "Time since a feed's last good import; infinite before the first.", ['feed']);
const interval = new Probe('feed_interval_seconds', 'How often a feed is meant to be imported.', ['feed']);

/** Feeds that are off, or only uploaded, are left out. */
export function watchFeeds(sql: Sql): void {
  const read = (expression: string) => async () => {
    const feeds = await sql.query<{ id: string; value: number | null }>(
      `SELECT id, (${expression})::float8 AS value FROM scan.feeds WHERE enabled AND NOT deleted AND due_at IS NOT NULL`,
    );
    return feeds.map(({ id, value }) => ({ labels: { feed: id }, value: value ?? Infinity }));
  };
  age.watch(read('extract(epoch FROM now() - refreshed_at)'));
  interval.watch(read('every_minutes * 60'));
}

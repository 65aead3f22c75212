import type { Database } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';

const PAUSE_MS = 1000;
const ROWS_PER_FOLD = 20_000;

// An account is counted under the day of its last scan alone, so a sum over days counts it once.
const FOLD = `
  WITH changes AS (
    DELETE FROM scan.tally_changes
    WHERE ctid = ANY (ARRAY (SELECT ctid FROM scan.tally_changes LIMIT ${ROWS_PER_FOLD})) RETURNING *
  ), seen AS (
    SELECT id, max(day) AS day, (SELECT last_day FROM scan.active_users WHERE user_id = id) AS last_day
    FROM changes, unnest(user_ids) AS id WHERE id NOT IN (SELECT id FROM scan.deleted_users) GROUP BY id
  ), moved AS (
    SELECT * FROM seen WHERE last_day IS NULL OR day > last_day
  ), remembered AS (
    INSERT INTO scan.active_users SELECT id, day FROM moved
    ON CONFLICT (user_id) DO UPDATE SET last_day = excluded.last_day
  ), counts (facet, day, name, count) AS (
    SELECT 'risk', either, risk_level, count FROM changes, unnest(ARRAY[day, 'infinity']) AS either
    UNION ALL SELECT facet, day, name, count FROM changes, LATERAL (
      VALUES ('contentType', content_type), ('kind', scam_kind), ('brand', brand), ('country', checked_in)
    ) AS facets (facet, name) WHERE risk_level = 'high' AND name IS NOT NULL
    UNION ALL SELECT 'lastScan', day, '', 1 FROM moved
    UNION ALL SELECT 'lastScan', last_day, '', -1 FROM moved WHERE last_day IS NOT NULL
  ), added AS (
    INSERT INTO scan.tallies AS tally SELECT facet, day, name, sum(count) FROM counts GROUP BY facet, day, name
    ON CONFLICT (facet, day, name) DO UPDATE SET count = tally.count + excluded.count
  )
  SELECT count(*)::integer AS rows FROM changes`;

/** Adds the noted changes to the tallies, unless another replica is at it. Returns how many there were. */
async function foldSome(database: Database): Promise<number> {
  if ((await database.query('SELECT FROM scan.tally_changes LIMIT 1')).length === 0) return 0;
  return database.transaction(async (sql) => {
    const locked = await sql.query("SELECT WHERE pg_try_advisory_xact_lock(hashtext('scamsieve.scan.tallies'))");
    if (locked.length === 0) return 0;
    // The table is nearly always empty, and the planner's guesses about it would start the compiler.
    await sql.query('SET LOCAL jit = off');
    return (await sql.query<{ rows: number }>(FOLD))[0]?.rows ?? 0;
  });
}

export function keepFolding(database: Database, log: Log): Recurring {
  let sinceVacuum = 0;
  const fold = async (): Promise<void> => {
    const rows = await foldSome(database);
    if (rows === ROWS_PER_FOLD) folding.runSoon();
    sinceVacuum += rows;
    if (sinceVacuum < 5 * ROWS_PER_FOLD) return;
    sinceVacuum = 0;
    // PGlite has no autovacuum. Truncating would make scans wait for a lock.
    await database.query('VACUUM (TRUNCATE false, SKIP_LOCKED) scan.tally_changes');
  };
  const folding = new Recurring('Tallying scans', PAUSE_MS, fold, log);
  return folding;
}

import type { Database, Sql } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { newStanding, saveStandings, STANDINGS, type Standing } from './standings.ts';
import { dayNumber, streakEnd, withDay } from './streaks.ts';

const PAUSE_MS = 1000;
const ROWS_PER_FOLD = 2000;
const ROWS_PER_VACUUM = 20_000;
const LOCK = "hashtext('scamsieve.scan.scores')";
const OF_USER = '($1::uuid IS NULL OR user_id = $1)';

const gained = (level: string): string =>
  `(count(*) FILTER (WHERE risk_level = '${level}') - count(*) FILTER (WHERE earlier = '${level}'))::integer`;

// A content earns by its first scan. Only a revision of that same scan, after an answer, changes what it earned.
const FOLD = `
  WITH changes AS (
    DELETE FROM scan.score_changes
    WHERE ctid = ANY (ARRAY (SELECT ctid FROM scan.score_changes WHERE ${OF_USER} LIMIT ${ROWS_PER_FOLD})) RETURNING *
  ), news AS (
    SELECT DISTINCT ON (user_id, fingerprint) changes.*, earned.risk_level AS earlier
    FROM changes LEFT JOIN LATERAL (
      SELECT scan_id, version, risk_level FROM scan.earnings
      WHERE user_id = changes.user_id AND fingerprint = changes.fingerprint LIMIT 1
    ) AS earned ON true
    WHERE (earned.scan_id IS NULL OR (earned.scan_id = changes.scan_id AND earned.version < changes.version))
      AND user_id NOT IN (SELECT id FROM scan.deleted_users)
    ORDER BY user_id, fingerprint, scanned_at, changes.scan_id, changes.version DESC
  ), remembered AS (
    INSERT INTO scan.earnings SELECT user_id, fingerprint, scan_id, version, risk_level FROM news
    ON CONFLICT (user_id, fingerprint) DO UPDATE SET version = excluded.version, risk_level = excluded.risk_level
  ), gains AS (
    SELECT user_id AS "userId", time_zone AS "timeZone",
      extract(epoch FROM date_bin('15 minutes', scanned_at, 'epoch'))::float8 * 1000 AS at,
      count(*) FILTER (WHERE earlier IS NULL)::integer AS total,
      count(*) FILTER (WHERE earlier IS NULL AND is_pro)::integer AS premium,
      ${gained('low')} AS low, ${gained('high')} AS high
    FROM news GROUP BY 1, 2, 3
  )
  SELECT (SELECT count(*)::integer FROM changes) AS rows,
    coalesce((SELECT json_agg(gains ORDER BY at) FROM gains), '[]') AS gains`;

/** What a user earned in a quarter of an hour, which in no time zone spans a midnight. */
interface Gain {
  userId: string;
  timeZone: string;
  at: number;
  total: number;
  premium: number;
  low: number;
  high: number;
}

async function addGains(sql: Sql, gains: Gain[]): Promise<void> {
  const stored = await sql.query<Standing>(`${STANDINGS} WHERE user_id = ANY ($1)`, [
    gains.map(({ userId }) => userId),
  ]);
  const standings = new Map(stored.map((standing) => [standing.userId, standing]));
  // Finding a midnight is slow, and most users share theirs.
  const ends = new Map<string, number>();
  for (const { userId, timeZone, at, total, premium, low, high } of gains) {
    const standing = standings.get(userId) ?? newStanding(userId);
    standings.set(userId, standing);
    standing.totalScans += total;
    standing.premiumScans += premium;
    standing.safeScans += low;
    standing.blockedThreats += high;
    const day = dayNumber(timeZone, at);
    if (total === 0 || day <= standing.lastDay) continue;
    const streakEndsAt = ends.get(timeZone + day) ?? streakEnd(timeZone, at);
    ends.set(timeZone + day, streakEndsAt);
    Object.assign(standing, withDay(standing, day), { streakEndsAt });
  }
  await saveStandings(sql, [...standings.values()], Date.now());
}

/** Turns the scans that the triggers noted into scores, away from the scan path. One replica does so at a time. */
export class ScoreKeeper {
  private readonly keeping: Recurring;
  private sinceVacuum = 0;

  constructor(
    private readonly database: Database,
    log: Log,
  ) {
    this.keeping = new Recurring('Keeping scores', PAUSE_MS, () => this.keep(), log);
  }

  /** Counts the user's latest scans now, so that they see their own at once. */
  async catchUp(userId: string): Promise<void> {
    await this.fold(userId);
  }

  stop(): Promise<void> {
    return this.keeping.stop();
  }

  private async keep(): Promise<void> {
    if ((await this.fold(null)) === ROWS_PER_FOLD || (await this.endStreaks()) === ROWS_PER_FOLD)
      this.keeping.runSoon();
    if (this.sinceVacuum < ROWS_PER_VACUUM) return;
    this.sinceVacuum = 0;
    // PGlite has no autovacuum.
    await this.database.query('VACUUM (TRUNCATE false, SKIP_LOCKED) scan.score_changes');
  }

  private async fold(userId: string | null): Promise<number> {
    const waiting = await this.database.query(`SELECT FROM scan.score_changes WHERE ${OF_USER} LIMIT 1`, [userId]);
    if (waiting.length === 0) return 0;
    const rows = await this.alone(async (sql) => {
      const [folded] = await sql.query<{ rows: number; gains: Gain[] }>(FOLD, [userId]);
      if (folded?.gains.length) await addGains(sql, folded.gains);
      return folded?.rows ?? 0;
    });
    this.sinceVacuum += rows;
    return rows;
  }

  /** Takes the bonus out of the stored scores of those who missed a day. */
  private async endStreaks(): Promise<number> {
    const now = Date.now();
    const ended = (sql: Sql, limit: number): Promise<Standing[]> =>
      sql.query(`${STANDINGS} WHERE streak_ends_at <= $1 ORDER BY streak_ends_at LIMIT $2`, [new Date(now), limit]);
    if ((await ended(this.database, 1)).length === 0) return 0;
    return this.alone(async (sql) => {
      const standings = await ended(sql, ROWS_PER_FOLD);
      await saveStandings(sql, standings, now);
      return standings.length;
    });
  }

  private alone<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.database.transaction(async (sql) => {
      // The planner's guesses about a table that is nearly always empty would start the compiler.
      await sql.query(`SELECT pg_advisory_xact_lock(${LOCK}), set_config('jit', 'off', true)`);
      return work(sql);
    });
  }
}

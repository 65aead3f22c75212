import { goalOf, levelOf, scoreOf, titlesOf, type Counts, type Level } from '@scamsieve/contracts/score/rules';
import type { Score } from '@scamsieve/contracts/score/score';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Streak } from './streaks.ts';

/** A user's row in `scan.scores`. */
export interface Standing extends Counts, Streak {
  userId: string;
  /** In milliseconds since the epoch. Null once it has passed and the score has been lowered. */
  streakEndsAt: number | null;
  nickname: string | null;
}

const DESCRIPTIONS: Record<Level, string> = {
  Bronze: 'You have started to check before you act.',
  Silver: 'Checking is becoming a habit.',
  Gold: 'You check often, and know what to look for.',
  Platinum: 'You have reached the highest level.',
};

export const STANDINGS = `
  SELECT user_id AS "userId", total_scans AS "totalScans", safe_scans AS "safeScans", blocked_threats AS "blockedThreats",
    premium_scans AS "premiumScans", streak, best_streak AS "bestStreak", last_day AS "lastDay", nickname,
    (extract(epoch FROM streak_ends_at) * 1000)::float8 AS "streakEndsAt"
  FROM scan.scores`;

const COLUMNS =
  'score, total_scans, safe_scans, blocked_threats, premium_scans, streak, best_streak, last_day, streak_ends_at';
const SAVE = `
  INSERT INTO scan.scores (user_id, ${COLUMNS})
  SELECT user_id, ${COLUMNS} FROM json_populate_recordset(NULL::scan.scores, $1)
  ON CONFLICT (user_id) DO UPDATE SET (${COLUMNS}) = (${COLUMNS.replace(/\w+/gu, 'excluded.$&')})`;

export function newStanding(userId: string): Standing {
  const counts = { totalScans: 0, safeScans: 0, blockedThreats: 0, premiumScans: 0 };
  return { userId, ...counts, streak: 0, bestStreak: 0, lastDay: 0, streakEndsAt: null, nickname: null };
}

const isOnStreak = ({ streakEndsAt }: Standing, now: number): boolean => now < (streakEndsAt ?? 0);

export function toScore(standing: Standing, now: number): Score {
  const { totalScans, safeScans, blockedThreats, premiumScans, bestStreak, nickname } = standing;
  const streak = isOnStreak(standing, now) ? standing.streak : 0;
  const counts = { totalScans, safeScans, blockedThreats, premiumScans, streak };
  const score = scoreOf(counts);
  const level = levelOf(score);
  const progress = { currentLevelXp: score, nextLevelXp: goalOf(level) };
  return {
    score,
    level,
    description: DESCRIPTIONS[level],
    ...counts,
    bestStreak,
    titles: titlesOf(counts),
    ...progress,
    nickname,
  };
}

/** Stores each score as it is at `now`, for the leaderboard to sort by. */
export async function saveStandings(sql: Sql, standings: Standing[], now: number): Promise<void> {
  const rows = standings.map((standing) => ({
    user_id: standing.userId,
    score: toScore(standing, now).score,
    total_scans: standing.totalScans,
    safe_scans: standing.safeScans,
    blocked_threats: standing.blockedThreats,
    premium_scans: standing.premiumScans,
    streak: standing.streak,
    best_streak: standing.bestStreak,
    last_day: standing.lastDay,
    streak_ends_at: isOnStreak(standing, now) ? new Date(standing.streakEndsAt ?? 0) : null,
  }));
  await sql.query(SAVE, [JSON.stringify(rows)]);
}

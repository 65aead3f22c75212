export const POINTS = { lowRisk: 2, highRisk: 5, premium: 3, streakDay: 2 };
export const STREAK_COUNTS_FROM = 3;
export const MAX_STREAK_BONUS = 20;
export const MAX_SCORE = 100;

/** The score at which each level begins. */
const LEVEL_STARTS = { Bronze: 0, Silver: 30, Gold: 60, Platinum: 80 };
export type Level = keyof typeof LEVEL_STARTS;
export const LEVELS = Object.keys(LEVEL_STARTS) as Level[];

/** Each content counts once, however often it is scanned. */
export interface Counts {
  totalScans: number;
  /** Rated low. */
  safeScans: number;
  /** Rated high. */
  blockedThreats: number;
  /** Made on a trial or a paid plan. */
  premiumScans: number;
  /** Days in a row with a scan. */
  streak: number;
}

export const TITLES = {
  'Scam Slayer': { count: 'blockedThreats', from: 5 },
  'Safe Seeker': { count: 'safeScans', from: 5 },
  'Sharp Eye': { count: 'premiumScans', from: 1 },
  'Streak Master': { count: 'streak', from: 7 },
  'Scan Veteran': { count: 'totalScans', from: 20 },
} as const satisfies Record<string, { count: keyof Counts; from: number }>;
export type Title = keyof typeof TITLES;
export const TITLE_NAMES = Object.keys(TITLES) as Title[];

export function scoreOf({ safeScans, blockedThreats, premiumScans, streak }: Counts): number {
  const bonus = streak >= STREAK_COUNTS_FROM ? Math.min(streak * POINTS.streakDay, MAX_STREAK_BONUS) : 0;
  const earned = safeScans * POINTS.lowRisk + blockedThreats * POINTS.highRisk + premiumScans * POINTS.premium;
  return Math.min(earned + bonus, MAX_SCORE);
}

export const levelOf = (score: number): Level => LEVELS.findLast((level) => score >= LEVEL_STARTS[level]) ?? 'Bronze';

export const levelAfter = (level: Level): Level | undefined => LEVELS[LEVELS.indexOf(level) + 1];

/** The score at which a level's progress bar is full. */
export function goalOf(level: Level): number {
  const next = levelAfter(level);
  return next ? LEVEL_STARTS[next] : MAX_SCORE;
}

export const titlesOf = (counts: Counts): Title[] =>
  TITLE_NAMES.filter((title) => counts[TITLES[title].count] >= TITLES[title].from);

export const isStreakMilestone = (streak: number): boolean => streak > 1 && streak % 3 === 0;

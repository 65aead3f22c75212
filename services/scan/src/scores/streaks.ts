import { localDay, secondsLeftToday } from '../quota/local-day.ts';

const DAY_MS = 86_400_000;

export interface Streak {
  streak: number;
  bestStreak: number;
  /** The last day with a scan. */
  lastDay: number;
}

/** The date in a time zone, counted from 1970, so that the next date is always one more. */
export function dayNumber(timeZone: string, at: number): number {
  const [year = 0, month = 0, day] = localDay(timeZone, at).split('-').map(Number);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** A day that is not a new one changes nothing, so a change of time zone brings no day twice. */
export function withDay(before: Streak, day: number): Streak {
  if (day <= before.lastDay) return before;
  const streak = day === before.lastDay + 1 ? before.streak + 1 : 1;
  return { streak, bestStreak: Math.max(streak, before.bestStreak), lastDay: day };
}

/** When a streak whose last scan was `at` is lost: at the end of the next day. */
export function streakEnd(timeZone: string, at: number): number {
  const midnightAfter = (time: number): number => time + secondsLeftToday(timeZone, time) * 1000;
  return midnightAfter(midnightAfter(at - (at % 1000)));
}

const LONGEST_DAY_SECONDS = 26 * 3600;

const MINUTE_MS = 60_000;

/** Formatting is slow, and days begin on whole minutes, so each zone remembers its last answer. */
const zones = new Map<string, { format: Intl.DateTimeFormat; minute?: number; day?: string }>();

/** The date in a time zone, as a short text. */
export function localDay(timeZone: string, at: number): string {
  const key = timeZone.toLowerCase();
  const minute = Math.floor(at / MINUTE_MS);
  const { format, ...last } = zones.get(key) ?? { format: new Intl.DateTimeFormat('en-US', { timeZone }) };
  if (last.day && last.minute === minute) return last.day;
  // Made up here, because a format's own text can change with the version of Node.
  const parts = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
  const day = `${parts.year}-${parts.month}-${parts.day}`;
  zones.set(key, { format, minute, day });
  return day;
}

/** Searched for, because clocks change: some days have 23 or 25 hours, and some have no midnight. */
export function secondsLeftToday(timeZone: string, now: number): number {
  const today = localDay(timeZone, now);
  let [stillToday, tomorrow] = [0, LONGEST_DAY_SECONDS];
  while (tomorrow - stillToday > 1) {
    const middle = (stillToday + tomorrow) >> 1;
    if (localDay(timeZone, now + middle * 1000) === today) stillToday = middle;
    else tomorrow = middle;
  }
  return tomorrow;
}

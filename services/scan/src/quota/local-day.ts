const LONGEST_DAY_SECONDS = 26 * 3600;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date in a time zone, as a short text. */
export function localDay(timeZone: string, at: number): string {
  const key = timeZone.toLowerCase();
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formats.set(key, format);
  // Made up here, because a format's own text can change with the version of Node.
  const parts = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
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

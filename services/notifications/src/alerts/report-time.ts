import { dateFormat } from '../rendering/wording.ts';

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;
/** A Monday at 8 in the morning, on a clock. */
const A_REPORT_TIME = Date.UTC(1970, 0, 5, 8);

function offsetAt(timeZone: string, time: number): number {
  try {
    const written = dateFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(time);
    const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/u.exec(written) ?? [];
    return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  } catch {
    // A zone that is newer than this Node's data.
    return 0;
  }
}

/** The first Monday at 8 in the morning, in that zone, after `now`. */
export function nextReportTime(timeZone: string, now: number): Date {
  const weeks = Math.floor((now + offsetAt(timeZone, now) - A_REPORT_TIME) / WEEK_MS) + 1;
  const onTheClock = A_REPORT_TIME + weeks * WEEK_MS;
  // The clocks may change before then.
  return new Date(onTheClock - offsetAt(timeZone, onTheClock - offsetAt(timeZone, onTheClock)));
}

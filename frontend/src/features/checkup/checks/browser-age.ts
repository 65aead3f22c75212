import { unchecked, warnIf, type Result } from './finding.ts';

const DAY_MS = 86_400_000;
const MONTH_DAYS = 30.5;
const OLD_DAYS = 180;
/** These get security updates for about 15 months. */
const FIREFOX_LONG_SUPPORT = [128, 140, 153];

/**
 * One known release of each engine, and the days between its releases. Where those have become quicker, a browser is
 * taken for younger than it is, never for older.
 */
const ENGINES = [
  { pattern: /Firefox\/(\d+)/u, version: 140, released: '2025-06-24', days: MONTH_DAYS },
  { pattern: /Chrome\/(\d+)/u, version: 140, released: '2025-09-02', days: MONTH_DAYS },
  { pattern: /Version\/(\d+).* Safari\//u, version: 26, released: '2025-09-15', days: 365 },
];

/** Safari's number went from 18 to 26, and a version is mended until the second one after it. */
const SAFARI = { skipped: 7, lastsDays: 2 * 365 };

export function checkBrowserAge(userAgent: string, now: number): Result {
  const engine = ENGINES.find(({ pattern }) => pattern.test(userAgent));
  if (!engine) return unchecked('notFromHere');
  const named = Number(engine.pattern.exec(userAgent)?.[1]);
  const [isFirefox, isSafari] = [engine === ENGINES[0], engine === ENGINES[2]];
  const version = isSafari && named < engine.version ? named + SAFARI.skipped : named;
  const ageDays = (now - Date.parse(engine.released)) / DAY_MS - (version - engine.version) * engine.days;
  if (isSafari) return warnIf(ageDays > SAFARI.lastsDays);
  return warnIf(ageDays > (isFirefox && FIREFOX_LONG_SUPPORT.includes(named) ? 16 * MONTH_DAYS : OLD_DAYS));
}

/** The check-up's areas, in the order in which they are run and shown. */
export const AREAS = {
  browser: ['browser_age', 'listed_extensions', 'sweeping_extensions', 'site_blocking'],
  network: ['connection', 'clock', 'proxy'],
  storage: ['storage', 'permissions'],
  malware: ['downloads', 'file', 'remote_control', 'app_from_link', 'programs'],
  account: ['second_factor', 'email', 'sessions'],
} as const;

export type Area = keyof typeof AREAS;
export type Check = (typeof AREAS)[Area][number];

export const AREA_IDS = Object.keys(AREAS) as Area[];
export const CHECKS: Check[] = Object.values(AREAS).flat();

/** Worst first. `safe` means only that this one check found nothing. */
export const STATUSES = ['danger', 'warning', 'unchecked', 'safe'] as const;
export type Status = (typeof STATUSES)[number];

export interface Outcome {
  check: Check;
  status: Status;
}

/** `unchecked` only when nothing at all could be checked. */
export function overallOf(outcomes: Outcome[]): Status {
  const has = (wanted: Status): boolean => outcomes.some(({ status }) => status === wanted);
  return (['danger', 'warning', 'safe'] as const).find(has) ?? 'unchecked';
}

export const needsFix = ({ status }: Outcome): boolean => status === 'danger' || status === 'warning';

/** The words that the page and the mail share. */
export interface CheckupTexts {
  title: string;
  again: string;
  caveat: string;
  overall: Record<Status, string>;
  statuses: Record<Status, string>;
  areas: Record<Area, string>;
  /** `fix` says what was found and what to do about it. */
  checks: Record<Check, { title: string; fix: string }>;
}

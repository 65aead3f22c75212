import { isAlertTopic } from '@scamsieve/contracts/alerts/preferences';
import type { NewJob } from '@scamsieve/platform/jobs/jobs';

/** What someone is waiting for. */
export const NOTICES = 'notices';
/** Alerts and reports, apart so that they cannot hold the notices up. */
export const ALERTS = 'alerts';

export const queueOf = (template: string): string => (isAlertTopic(template) ? ALERTS : NOTICES);

/** How long a job may be overdue before it is taken for lost, and added again. */
export const OVERDUE_SECONDS = 30;

const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** A delivery, and how many attempts it had when the job was made. A job whose count is out of date does nothing. */
export interface Attempt {
  id: string;
  attempts: number;
}

export function jobFor({ id, attempts }: Attempt, delayMs?: number): NewJob<Attempt> {
  return { id: `${id}.${attempts}`, data: { id, attempts }, delayMs };
}

/** Doubles with each failure. It is up to a fifth shorter, so that what failed together does not return together. */
export function pauseAfter(attempts: number, chance = Math.random()): number {
  return Math.round(Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), LONGEST_PAUSE_MS) * (1 - chance / 5));
}

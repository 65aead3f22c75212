import type { NewJob } from '@scamsieve/platform/jobs/jobs';

/** What someone is waiting for. Bulk mail belongs in another queue, so that it cannot hold these up. */
export const NOTICES = 'notices';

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

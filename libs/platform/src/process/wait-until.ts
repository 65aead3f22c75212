import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves when `isDone` says so, or after `limitMs` at the latest. */
export async function waitUntil(isDone: () => boolean | Promise<boolean>, limitMs: number): Promise<void> {
  const limit = Date.now() + limitMs;
  while (!(await isDone()) && Date.now() < limit) await sleep(50);
}

import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { StartupError } from '../settings.ts';
import type { OnStop } from './lifecycle.ts';

/** A killed process leaves its lock behind. It counts as stale after this long, and the next start waits for that. */
const STALE_MS = 10_000;

/** Creates a data folder and holds it: two processes on one database's files would corrupt them. */
export async function claimFolder(path: string, onStop: OnStop): Promise<string> {
  const folder = resolve(path);
  try {
    await mkdir(folder, { recursive: true });
    const retries = { retries: STALE_MS / 500 + 4, factor: 1, minTimeout: 500 };
    onStop(await lock(folder, { lockfilePath: join(folder, 'lock'), stale: STALE_MS, update: 1000, retries }));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'ELOCKED' ? 'another ScamSieve process is using it' : message;
    throw new StartupError(`Cannot use DATA_DIR ${folder}: ${reason}.`);
  }
  return folder;
}

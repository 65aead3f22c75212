import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { OnStop } from '../process/lifecycle.ts';

const FILE = 'database-url';

/** Lets `scamsieve admin` find a running server's database, in a file that only its owner can read. */
export async function shareDatabase(folder: string, url: string, onStop: OnStop): Promise<void> {
  await writeFile(join(folder, FILE), url, { mode: 0o600 });
  onStop(() => rm(join(folder, FILE), { force: true }));
}

export const findSharedDatabase = (folder: string): Promise<string | undefined> =>
  readFile(join(folder, FILE), 'utf8').catch(() => undefined);

import { databaseSettings } from '@scamsieve/platform/database/database';
import { findSharedDatabase } from '@scamsieve/platform/database/shared-address';
import { claimFolder } from '@scamsieve/platform/process/claim-folder';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { dataDirSettings, readSettings, StartupError, type Environment } from '@scamsieve/platform/settings';
import { join } from 'node:path';
import pg from 'pg';
import { startPglite } from './serve/pglite.ts';

export async function connect(environment: Environment, onStop: OnStop): Promise<pg.Client> {
  const connectionString = readSettings(databaseSettings, environment).DATABASE_URL;
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  try {
    await client.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot reach DATABASE_URL: ${message || code || 'no answer'}.`);
  }
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on('error', () => undefined);
  onStop(() => client.end());
  return client;
}

/**
 * `DATABASE_URL`, or the database of the server that is running on `DATA_DIR`, or else that folder's own files.
 * `folder` is where that installation keeps its secrets, if it made any.
 */
export async function locateDatabase(given: Environment, onStop: OnStop): Promise<Environment & { folder: string }> {
  const { DATA_DIR } = readSettings(dataDirSettings, given);
  if (given.DATABASE_URL) {
    await connect(given, onStop);
    return { ...given, folder: DATA_DIR };
  }
  for (const folder of [DATA_DIR, join(DATA_DIR, 'cluster')]) {
    const DATABASE_URL = await findSharedDatabase(folder);
    // A server that was killed leaves its address behind.
    if (DATABASE_URL && (await connect({ DATABASE_URL }, onStop).catch(() => undefined)))
      return { DATABASE_URL, folder };
  }
  const folder = await claimFolder(DATA_DIR, onStop);
  console.error(`No server is running on ${folder}, so its embedded database is opened.`);
  return { ...(await startPglite(join(folder, 'pglite'), onStop)), folder };
}

import { openAuthDatabase } from '@scamsieve/auth/database';
import { databaseSettings, type Database } from '@scamsieve/platform/database/database';
import { findSharedDatabase } from '@scamsieve/platform/database/shared-address';
import { createLog } from '@scamsieve/platform/log';
import { claimFolder } from '@scamsieve/platform/process/claim-folder';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import {
  dataDirSettings,
  readSettings,
  StartupError,
  withoutBlanks,
  type Environment,
} from '@scamsieve/platform/settings';
import { join } from 'node:path';
import pg from 'pg';
import { startPglite } from '../serve/pglite.ts';

/** Why Postgres cannot be reached at this address, if it cannot. */
async function findFault(connectionString: string): Promise<string | undefined> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  try {
    await client.connect();
    await client.end();
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).message || (error as NodeJS.ErrnoException).code || 'no answer';
  }
}

/** `DATABASE_URL`, or the database of the server that is running on `DATA_DIR`, or else that folder's own files. */
async function locate(given: Environment, onStop: OnStop): Promise<Environment> {
  if (given.DATABASE_URL) {
    const fault = await findFault(readSettings(databaseSettings, given).DATABASE_URL);
    if (fault) throw new StartupError(`Cannot reach DATABASE_URL: ${fault}.`);
    return given;
  }
  const { DATA_DIR } = readSettings(dataDirSettings, given);
  for (const folder of [DATA_DIR, join(DATA_DIR, 'cluster')]) {
    const DATABASE_URL = await findSharedDatabase(folder);
    // A server that was killed leaves its address behind.
    if (DATABASE_URL && !(await findFault(DATABASE_URL))) return { DATABASE_URL };
  }
  const dataDir = await claimFolder(DATA_DIR, onStop);
  console.error(`No server is running on ${dataDir}, so its embedded database is opened.`);
  return startPglite(join(dataDir, 'pglite'), onStop);
}

export async function withAuthDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const steps: (() => Promise<unknown>)[] = [];
  try {
    const environment = await locate(withoutBlanks(process.env), (step) => steps.unshift(step));
    const database = await openAuthDatabase(readSettings(databaseSettings, environment), createLog('silent'));
    steps.unshift(() => database.close());
    return await work(database);
  } finally {
    for (const step of steps) await step();
  }
}

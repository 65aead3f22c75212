import { PGlite } from '@electric-sql/pglite';
import { JOBS_SCHEMA } from '@scamsieve/platform/jobs/stores';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import type { Environment } from '@scamsieve/platform/settings';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { servePglite } from './pglite-server.ts';

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** Serves a PGlite database to the ordinary Postgres driver, and returns the settings that reach it. */
export async function startPglite(folder: string, onStop: OnStop): Promise<Environment> {
  if (!existsSync(folder)) await create(folder);
  const db = await PGlite.create(folder);
  onStop(() => db.close());
  // BullMQ asks for this as it connects, which PGlite ignores. The services name their schemas in every query.
  await db.exec(`SET search_path TO ${JOBS_SCHEMA}, public`);

  // PGlite asks for no password, so its socket is in a folder that only this user can enter.
  const socketDir = await mkdtemp(join(tmpdir(), 'scamsieve-'));
  onStop(() => rm(socketDir, { recursive: true, force: true }));
  onStop(await servePglite(db, join(socketDir, '.s.PGSQL.5432')));

  return {
    DATABASE_URL: `postgres://postgres@localhost:5432/postgres?host=${encodeURIComponent(socketDir)}`,
    // PGlite is one session, so more connections would only wait for each other.
    DATABASE_POOL_SIZE: '1',
  };
}

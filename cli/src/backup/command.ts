import { claimFolder } from '@scamsieve/platform/process/claim-folder';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { readSecrets, writeSecrets } from '@scamsieve/platform/secrets/secrets-file';
import { dataDirSettings, readSettings, StartupError, withoutBlanks } from '@scamsieve/platform/settings';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { migrate, SCHEMAS } from '../cluster/schemas.ts';
import { connect, locateDatabase } from '../find-database.ts';
import { startPglite } from '../serve/pglite.ts';
import { listSchemas } from './catalogue.ts';
import { dump } from './dump.ts';
import { readLines, type Line } from './format.ts';
import { load, migrationsOf, readHeader } from './load.ts';

async function* asText(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  for await (const line of lines) yield `${JSON.stringify(line)}\n`;
}

export async function backUp(file: string, onStop: OnStop): Promise<string> {
  const given = withoutBlanks(process.env);
  const { DATA_DIR } = readSettings(dataDirSettings, given);
  if (!given.DATABASE_URL && !existsSync(DATA_DIR)) throw new StartupError(`DATA_DIR ${DATA_DIR} does not exist.`);
  const { folder, ...database } = await locateDatabase(given, onStop);
  const kept = readSecrets(folder);
  const secrets = Object.keys(kept).length > 0 ? kept : undefined;
  const lines = asText(dump(await connect(database, onStop), secrets));
  // Written aside, so that a failure leaves the last good backup in place.
  const draft = `${file}.part`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error instanceof StartupError ? error : new StartupError(`No backup was made: ${(error as Error).message}.`);
  }
  return `Saved to ${file}. ${secrets ? 'It holds the secrets too, so keep it private.' : 'It holds no secrets: keep a copy of those.'}`;
}

export async function restore(file: string, onStop: OnStop): Promise<string> {
  const given = withoutBlanks(process.env);
  const { DATA_DIR } = readSettings(dataDirSettings, given);
  const lines = readLines(createReadStream(file));
  const header = await readHeader(lines);
  const schemas = migrationsOf(header);
  const kept = readSecrets(DATA_DIR);
  if (Object.entries(header.secrets ?? {}).some(([name, value]) => (kept[name] ?? value) !== value)) {
    throw new StartupError(`DATA_DIR ${DATA_DIR} holds another site's secrets. Restore with a new DATA_DIR.`);
  }
  const database = given.DATABASE_URL
    ? given
    : await startPglite(join(await claimFolder(DATA_DIR, onStop), 'pglite'), onStop);
  const client = await connect(database, onStop);
  if ((await listSchemas(client)).length > 0) {
    throw new StartupError('The database already holds ScamSieve data. Restore into an empty one, or a new DATA_DIR.');
  }

  let rowCount: number;
  try {
    if (header.secrets) {
      await mkdir(DATA_DIR, { recursive: true });
      writeSecrets(DATA_DIR, { ...kept, ...header.secrets });
    }
    await migrate(database, schemas, 'silent');
    rowCount = await load(client, lines);
  } catch (error) {
    // These schemas did not exist a moment ago. Without them, the restore can be tried again.
    await client.query('ROLLBACK');
    await client.query(`DROP SCHEMA IF EXISTS ${Object.keys(schemas).join()} CASCADE`);
    throw new StartupError(`Nothing was restored. ${(error as Error).message}`);
  }
  await migrate(database, SCHEMAS, 'silent');
  const secrets = header.secrets ? ` Its secrets are in ${DATA_DIR}; \`scamsieve secrets\` prints them.` : '';
  return `Restored ${rowCount} rows, as of ${header.madeAt}.${secrets}`;
}

import { StartupError } from '@scamsieve/platform/settings';
import type pg from 'pg';
import { EXACT_TEXT, listSchemas, listTables, readSequences, type Table } from './catalogue.ts';
import { FORMAT, FORMAT_VERSION, type Header, type Line, type Rows } from './format.ts';

const FIRST_FETCH = 4;
const MAX_FETCH = 2000;
const LINE_CHARACTERS = 1_000_000;

/** Fetches about a megabyte at a time, however wide the rows are. */
async function* dumpTable(client: pg.Client, { name, columns }: Table): AsyncGenerator<Rows> {
  await client.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT ${columns.map((column) => `${column}::text`).join()} FROM ${name}`,
  );
  for (let count = FIRST_FETCH; ;) {
    const { rows } = await client.query<(string | null)[]>({ text: `FETCH ${count} FROM dump`, rowMode: 'array' });
    if (rows.length === 0) break;
    yield { table: name, columns, rows };
    const size = rows.flat().reduce((sum, cell) => sum + (cell?.length ?? 0), 1);
    count = Math.min(MAX_FETCH, Math.ceil((rows.length * LINE_CHARACTERS) / size));
  }
  await client.query('CLOSE dump');
}

/** Every service's rows, as of one moment. */
export async function* dump(client: pg.Client, secrets: Header['secrets']): AsyncGenerator<Line> {
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${EXACT_TEXT}`);
  const migrations: Header['migrations'] = {};
  for (const schema of await listSchemas(client)) {
    const applied = await client.query<{ name: string }>(`SELECT name FROM ${schema}.migrations ORDER BY id`);
    migrations[schema] = applied.rows.map(({ name }) => name);
  }
  if (Object.keys(migrations).length === 0) throw new StartupError('The database holds no ScamSieve data.');
  yield { format: FORMAT, version: FORMAT_VERSION, madeAt: new Date().toISOString(), migrations, secrets };

  let rowCount = 0;
  for (const table of await listTables(client)) {
    for await (const part of dumpTable(client, table)) {
      rowCount += part.rows.length;
      yield part;
    }
  }
  const sequences = await readSequences(client);
  await client.query('COMMIT');
  yield { sequences, rowCount };
}

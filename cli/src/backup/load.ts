import type { Migration } from '@scamsieve/platform/database/database';
import { StartupError } from '@scamsieve/platform/settings';
import type pg from 'pg';
import { SCHEMAS } from '../cluster/schemas.ts';
import { EXACT_TEXT, listForeignKeys, listTables, type Table } from './catalogue.ts';
import { damaged, FORMAT, FORMAT_VERSION, type End, type Header, type Line, type Rows } from './format.ts';

const tooNew = (): StartupError => new StartupError('The backup is from a later release. Upgrade ScamSieve first.');

export async function readHeader(lines: AsyncIterator<Line, void>): Promise<Header> {
  const header = ((await lines.next()).value ?? {}) as Partial<Header>;
  if (header.format !== FORMAT || !header.migrations) throw damaged('it is not a ScamSieve backup');
  if (header.version !== FORMAT_VERSION) throw tooNew();
  return header as Header;
}

/** The migrations that give the tables the shape that they had when the backup was made. */
export function migrationsOf({ migrations }: Header): Record<string, Migration[]> {
  const known = new Map<string, Migration[]>(Object.entries(SCHEMAS));
  const pick = ([schema, names]: [string, string[]]): [string, Migration[]] => {
    const found = known.get(schema)?.filter((Each) => names.includes(new Each().name ?? Each.name));
    if (found?.length !== names.length) throw tooNew();
    return [schema, found];
  };
  return Object.fromEntries(Object.entries(migrations).map(pick));
}

/** Names and types come from the database, and the file gives only values. */
async function insert(client: pg.Client, tables: Table[], { table, columns, rows }: Rows): Promise<void> {
  const target = tables.find(({ name }) => name === table);
  const values = target?.columns.map(
    (column, index) => `(cells ->> ${columns.indexOf(column)})::${target.types[index]}`,
  );
  if (!target || target.columns.toSorted().join() !== columns.toSorted().join()) {
    throw damaged('its tables are not those of its migrations');
  }
  await client.query(
    `INSERT INTO ${target.name} (${target.columns.join()}) OVERRIDING SYSTEM VALUE
     SELECT ${values?.join()} FROM jsonb_array_elements($1) AS cells`,
    [JSON.stringify(rows)],
  );
}

/** Fills tables that were just made, in one transaction. Returns the number of rows. */
export async function load(client: pg.Client, lines: AsyncIterable<Line>): Promise<number> {
  await client.query(`BEGIN; ${EXACT_TEXT}`);
  const [tables, keys] = [await listTables(client), await listForeignKeys(client)];
  const triggers = (verb: string): string[] => tables.map(({ name }) => `ALTER TABLE ${name} ${verb} TRIGGER USER`);
  // Triggers would count the scans a second time, and migrations put rows of their own in some tables.
  const emptying = `TRUNCATE ${tables.map(({ name }) => name).join()}`;
  await client.query([...keys.map(({ drop }) => drop), ...triggers('DISABLE'), emptying].join(';'));

  let rowCount = 0;
  let end: End | undefined;
  for await (const line of lines) {
    if ('rows' in line) {
      await insert(client, tables, line);
      rowCount += line.rows.length;
    } else if ('sequences' in line) end = line;
  }
  if (end?.rowCount !== rowCount) throw damaged('it is cut short');
  for (const sequence of Object.entries(end.sequences)) await client.query('SELECT setval($1, $2)', sequence);
  await client.query([...keys.map(({ add }) => add), ...triggers('ENABLE'), 'COMMIT'].join(';'));
  await client.query(`ANALYZE ${tables.map(({ name }) => name).join()}`);
  return rowCount;
}

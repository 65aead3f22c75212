import type pg from 'pg';
import { SCHEMAS } from '../cluster/schemas.ts';

export interface Table {
  /** With its schema, and quoted where that is needed. So are the columns. */
  name: string;
  columns: string[];
  types: string[];
}

const NAMES = [Object.keys(SCHEMAS)];
const QUALIFIED = "format('%I.%I', nspname, relname)";
const RELATIONS = 'pg_class JOIN pg_namespace space ON space.oid = relnamespace';

export async function listSchemas(client: pg.Client): Promise<string[]> {
  const found = await client.query<{ name: string }>(
    'SELECT nspname AS name FROM pg_namespace WHERE nspname = ANY ($1)',
    NAMES,
  );
  return found.rows.map(({ name }) => name);
}

/** The services' tables, without the record of migrations and without computed columns. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const found = await client.query<Table>(
    `SELECT ${QUALIFIED} AS name, array_agg(quote_ident(attname) ORDER BY attnum) AS columns,
       array_agg(format_type(atttypid, atttypmod) ORDER BY attnum) AS types
     FROM ${RELATIONS} JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE nspname = ANY ($1) AND relkind = 'r' AND relname <> 'migrations'
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY 1 ORDER BY 1`,
    NAMES,
  );
  return found.rows;
}

export async function readSequences(client: pg.Client): Promise<Record<string, string>> {
  const found = await client.query<{ name: string; value: string }>(
    `SELECT format('%I.%I', schemaname, sequencename) AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = ANY ($1) AND last_value IS NOT NULL AND sequencename <> 'migrations_id_seq'`,
    NAMES,
  );
  return Object.fromEntries(found.rows.map(({ name, value }) => [name, value]));
}

/** The statements that take the foreign keys away, and those that bring them back. */
export async function listForeignKeys(client: pg.Client): Promise<{ drop: string; add: string }[]> {
  const found = await client.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', ${QUALIFIED}, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', ${QUALIFIED}, conname, pg_get_constraintdef(key.oid)) AS add
     FROM ${RELATIONS} JOIN pg_constraint key ON conrelid = pg_class.oid WHERE nspname = ANY ($1) AND contype = 'f'`,
    NAMES,
  );
  return found.rows;
}

/** Text forms that read back the same on any server. */
export const EXACT_TEXT = `
  SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = 'postgres'; SET LOCAL TimeZone = 'UTC';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex'; SET LOCAL statement_timeout = 0;
  SET LOCAL idle_in_transaction_session_timeout = 0`;

import type { Sql } from './database.ts';

const ROWS_PER_STATEMENT = 5000;

/** Deletes the rows that match `condition`, a few at a time so that no lock is held for long. */
export async function sweep(sql: Sql, table: string, condition: string, parameters: unknown[] = []): Promise<void> {
  let deleted: unknown[];
  do {
    deleted = await sql.query(
      `WITH deleted AS (
         DELETE FROM ${table} WHERE ctid = ANY (ARRAY (
           SELECT ctid FROM ${table} WHERE ${condition} LIMIT ${ROWS_PER_STATEMENT} FOR UPDATE SKIP LOCKED
         )) RETURNING 1
       ) SELECT FROM deleted`,
      parameters,
    );
  } while (deleted.length === ROWS_PER_STATEMENT);
}

import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { storeScans } from '../admin/scans.ts';

const ADD_USERS = `
  INSERT INTO auth.users (id, email, language, country, time_zone)
  SELECT md5(n::text)::uuid, 'stored' || n || '@example.org', 'en', 'US', 'UTC' FROM generate_series(1, $1::integer) AS n
  ON CONFLICT DO NOTHING`;

const BACKLOGS = ['scan.tally_changes', 'scan.score_changes', 'scan.outbox', 'auth.contact_changes', 'auth.outbox'];
const UNFINISHED = BACKLOGS.map((table) => `EXISTS (SELECT FROM ${table})`);

export const addUsers = (database: pg.Client, total: number): Promise<unknown> => database.query(ADD_USERS, [total]);

export async function countScans(database: pg.Client): Promise<number> {
  return Number((await database.query<{ count: string }>('SELECT count(*) FROM scan.scans')).rows[0]?.count);
}

/** Waits for the work that scans and new accounts leave behind, so that it is not charged to the next load. */
export async function settle(database: pg.Client): Promise<void> {
  while ((await database.query(`SELECT WHERE ${UNFINISHED.join(' OR ')}`)).rowCount) await sleep(200);
  await sleep(1000);
}

export async function growTenfold(database: pg.Client, users: number): Promise<void> {
  await addUsers(database, 10 * users);
  await storeScans(database, 9 * (await countScans(database)));
  await settle(database);
}

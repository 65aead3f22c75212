import { API_KEY_PREFIX } from '@scamsieve/contracts/auth/credentials';
import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Cluster } from '../../infra/local/cluster.ts';
import type { Mailpit, MailSummary } from '../../infra/local/mailpit.ts';

const PATIENCE_MS = 20 * 60_000;
const PAGE = 2000;
const ZONES = ['UTC', 'America/New_York', 'Europe/Berlin', 'Asia/Tokyo', 'Asia/Kolkata'];

/** SQL for the language and zone of the user numbered `n`, so that every template and many formats are in use. */
export const LANGUAGE_AND_ZONE = [LANGUAGE_CODES, ZONES]
  .map((choices) => `('{${choices.join()}}'::text[])[1 + n % ${choices.length}]`)
  .join();

// Stored directly, because registering hashes a password for each.
const ADD_USERS = `
  WITH added AS (
    INSERT INTO auth.users (email, email_verified, language, time_zone, country, granted_plan)
    SELECT $1 || n || '@example.org', true, ${LANGUAGE_AND_ZONE}, 'US', 'pro' FROM generate_series(1, $2) n
    RETURNING id, email
  ), keys AS (
    INSERT INTO auth.api_keys (user_id, name, key_hash, last_characters)
    SELECT id, 'Benchmark', encode(sha256(convert_to($3 || id, 'UTF8')), 'hex'), '' FROM added
  ), announced AS (INSERT INTO auth.access_changes (user_id) SELECT id FROM added)
  SELECT email, $3 || id AS key FROM added`;

export async function until(what: string, check: () => Promise<boolean>, everyMs = 500): Promise<void> {
  const limit = Date.now() + PATIENCE_MS;
  while (!(await check())) {
    if (Date.now() > limit) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(everyMs);
  }
}

/** The cluster, its database and its mail server. */
export class Site {
  constructor(
    readonly cluster: Cluster,
    readonly database: pg.Pool,
    readonly mailpit: Mailpit,
  ) {}

  async count(from: string): Promise<number> {
    return Number((await this.database.query<{ count: string }>(`SELECT count(*) FROM ${from}`)).rows[0]?.count);
  }

  /** Resolves with the response, which must be a success. */
  async call(route: string, body?: object, headers: Record<string, string> = {}): Promise<Response> {
    const [method, path] = route.split(' ');
    const init = { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json', ...headers } };
    const response = await fetch(this.cluster.url + path, init);
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
    return response;
  }

  /** Pro accounts with an API key. Resolves once the notifications service has heard of them. */
  async addUsers(name: string, count: number): Promise<{ email: string; key: string }[]> {
    const secret = API_KEY_PREFIX + randomUUID();
    const { rows } = await this.database.query<{ email: string; key: string }>(ADD_USERS, [name, count, secret]);
    const known = `notifications.subscribers WHERE email LIKE '${name}%'`;
    await until('the users are announced', async () => (await this.count(known)) === count);
    return rows;
  }

  /** The Message-IDs that have arrived, by recipient. */
  async arrived(name: string): Promise<Map<string, string[]>> {
    const ids = new Map<string, string[]>();
    let page: MailSummary[];
    for (let start = 0; (page = await this.mailpit.list(PAGE, start)).length > 0; start += page.length) {
      for (const { To, MessageID } of page) {
        const address = To[0]?.Address ?? '';
        if (address.startsWith(name)) ids.set(address, [...(ids.get(address) ?? []), MessageID]);
      }
    }
    return ids;
  }
}

import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';

const ROWS_PER_STATEMENT = 50_000;

// Spread over 29 days. A fifth are high, and half belong to accounts with 25 scans each.
const STORE = `
  INSERT INTO scan.scans (id, created_at, user_id, content_type, excerpt, risk_level, score, confidence, scam_kind,
    signal_ids, language, engine_version, brand, checked_in)
  SELECT gen_random_uuid(), now() - interval '29 days' * (1 - n / $3::float8),
    CASE WHEN n % 2 = 0 THEN md5((n % ($3::integer / 25))::text)::uuid END,
    CASE WHEN n % 11 = 0 THEN 'phone' WHEN n % 7 = 0 THEN 'link' ELSE 'message' END,
    'Your ' || (ARRAY['parcel', 'account', 'refund'])[1 + n % 3] || ' is waiting, reference ' || md5(n::text),
    CASE WHEN high THEN 'high' WHEN n % 13 = 0 THEN 'medium' ELSE 'low' END, 0.5, 0.5,
    CASE WHEN high THEN ($4::text[])[1 + n / 5 % cardinality($4)] END, '{message.urgency}', 'en', 'bench',
    CASE WHEN high THEN 'Brand ' || n % 199 END, CASE WHEN high THEN chr(65 + n % 7) || chr(65 + n % 23) END
  FROM generate_series($1::integer, $2::integer) AS n, LATERAL (SELECT n % 5 = 0 AS high) AS verdict`;

/** Stores made-up scans, and waits until the service has tallied and scored them. */
export async function storeScans(database: pg.Client, count: number): Promise<void> {
  for (let first = 1; first <= count; first += ROWS_PER_STATEMENT) {
    await database.query(STORE, [first, Math.min(count, first + ROWS_PER_STATEMENT - 1), count, SCAM_KINDS]);
  }
  for (const changes of ['scan.tally_changes', 'scan.score_changes']) {
    while ((await database.query(`SELECT FROM ${changes} LIMIT 1`)).rowCount) await sleep(500);
  }
  // The leaderboard's worst case: everyone has joined.
  await database.query('UPDATE scan.scores SET nickname = user_id, nickname_key = user_id');
  // What autovacuum would have done while they came in.
  await database.query('VACUUM ANALYZE');
}

/** Puts the accounts that can sign in at the foot of the leaderboard, where a rank takes longest to count. */
export async function joinLast(database: pg.Client): Promise<void> {
  await database.query('INSERT INTO scan.scores (user_id, nickname, nickname_key) SELECT id, id, id FROM auth.users');
}

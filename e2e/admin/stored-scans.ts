import { query } from '../support/postgres.ts';

/** Stores scans as if they had been made `daysAgo`, all in the same instant. */
export function storeScans(api, count, { daysAgo, excerpt = 'Stored', risk = 'low', type = 'message', userId = null }) {
  return query(
    api.databaseUrl,
    `INSERT INTO scan.scans (id, created_at, user_id, content_type, excerpt, risk_level, score, confidence, signal_ids,
       language, engine_version)
     SELECT gen_random_uuid(), now() - make_interval(hours => 24 * $2), $3, $4, $5, $6, 0.5, 0.5, '{}', 'en', 'test'
     FROM generate_series(1, $1) RETURNING id`,
    [count, daysAgo, userId, type, excerpt, risk],
  );
}

import { isListedNumber } from '@scamsieve/contracts/lists/listings';
import { APPEAL_DECIDED, CAMPAIGN_DECIDED } from '@scamsieve/contracts/reports/events';
import type { Sql } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';
import { lockLists } from './listing-rows.ts';

interface Decision {
  items: { value: string; listedAt: string }[];
  fingerprint?: number[];
  length?: number;
  scamKind?: string;
  expiresAt?: string;
}

const SAVE = `
  INSERT INTO scan.decisions AS decision (source, version, grams, length, has_numbers, scam_kind, expires_at)
  VALUES ($1, $2, $3, $4, $5, $6, $7)
  ON CONFLICT (source) DO UPDATE SET
    (version, grams, length, has_numbers, scam_kind, expires_at, position) = ($2, $3, $4, $5, $6, $7, excluded.position)
  WHERE decision.version < $2 RETURNING 1`;

/** Replaces all that a source lists, unless a later decision has overtaken this one. */
async function apply(transaction: Sql, source: string, version: number, decision: Decision): Promise<void> {
  const { items, fingerprint = [], length = 0, scamKind = null, expiresAt = null } = decision;
  const values = items.map(({ value }) => value);
  await lockLists(transaction);
  const saved = await transaction.query(SAVE, [
    source,
    version,
    fingerprint,
    length,
    values.some(isListedNumber),
    scamKind,
    expiresAt,
  ]);
  if (saved.length === 0) return;
  await transaction.query('DELETE FROM scan.listings WHERE source = $1', [source]);
  await transaction.query(
    `INSERT INTO scan.listings (source, expires_at, value, listed_at)
     SELECT $1, $2, * FROM unnest($3::text[], $4::timestamptz[])`,
    [source, expiresAt, values, items.map(({ listedAt }) => listedAt)],
  );
}

export const onCampaignDecided = (afterCommit: () => void): EventHandler<typeof CAMPAIGN_DECIDED> => ({
  type: CAMPAIGN_DECIDED,
  handle: ({ key, version, data }, transaction) => apply(transaction, `campaign:${key}`, version, data),
  afterCommit,
});

export const onAppealDecided = (afterCommit: () => void): EventHandler<typeof APPEAL_DECIDED> => ({
  type: APPEAL_DECIDED,
  handle: ({ key, version, occurredAt, data: { value, cleared } }, transaction) =>
    apply(transaction, `appeal:${key}`, version, { items: cleared ? [{ value, listedAt: occurredAt }] : [] }),
  afterCommit,
});

import type { ScamType } from '@scamsieve/contracts/scan/vocabulary';
import { FingerprintIndex, type Fingerprint } from '@scamsieve/engine/lists/fingerprint';
import type { ReportReading } from '@scamsieve/engine/lists/read-report';
import type { Sql } from '@scamsieve/platform/database/database';

const BANDS = 96;
const HASHES_A_BAND = 3;
const MOST_CANDIDATES = 200;

/** MinHash in bands: texts that share a third of their grams nearly always share a band, and others hardly ever. */
function bandsOf(grams: number[]): number[] {
  const least = (seed: number): number =>
    grams.reduce((smallest, gram) => {
      const mixed = Math.imul(gram ^ Math.imul(seed, 0x9e3779b1), 0x85ebca6b);
      return Math.min(smallest, Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35));
    }, Infinity);
  return Array.from({ length: BANDS }, (_, band) => {
    let hash = band;
    for (let row = 1; row <= HASHES_A_BAND; row++)
      hash = Math.imul(hash, 0x01000193) ^ least(band * HASHES_A_BAND + row);
    return hash;
  });
}

/** Every change to a campaign takes this first, so two variants that arrive together still make one. */
export async function lockCampaigns(transaction: Sql): Promise<void> {
  await transaction.query("SELECT pg_advisory_xact_lock(hashtext('scamsieve.reports.campaigns'))");
}

async function findByText(sql: Sql, grams: number[], bands: number[]): Promise<string | undefined> {
  const candidates = await sql.query<Fingerprint & { id: string }>(
    `SELECT id, grams, length FROM reports.campaigns WHERE bands && $1 ORDER BY last_reported_at DESC LIMIT ${MOST_CANDIDATES}`,
    [bands],
  );
  return new FingerprintIndex(candidates).find(grams)[0]?.id;
}

async function findByItem(sql: Sql, items: string[]): Promise<string | undefined> {
  const [campaign] = await sql.query<{ id: string }>(
    `SELECT id FROM reports.campaigns JOIN reports.items ON campaign_id = id
     WHERE value = ANY ($1) ORDER BY length(value) DESC, reporters DESC LIMIT 1`,
    [items],
  );
  return campaign?.id;
}

/** The id of the campaign that a report belongs to, which is made if there is none. */
export async function findCampaign(transaction: Sql, reading: ReportReading, type: ScamType): Promise<string> {
  const { redacted, items, grams, fingerprint } = reading;
  const bands = fingerprint ? bandsOf(grams) : [];
  // Two different texts are not joined by a link or number, which may be an innocent one that both quote.
  const known = await (fingerprint ? findByText(transaction, grams, bands) : findByItem(transaction, items));
  if (known) return known;
  const [{ id }] = (await transaction.query(
    'INSERT INTO reports.campaigns (content, grams, length, bands, type) VALUES ($1, $2, $3, $4, $5) RETURNING id',
    [redacted, fingerprint?.grams ?? [], fingerprint?.length ?? 0, bands, type],
  )) as [{ id: string }];
  return id;
}

/** Many accounts on one network are one reporter, and so is one account on many. */
export async function recount(transaction: Sql, campaignIds: string[]): Promise<void> {
  await transaction.query(
    `UPDATE reports.campaigns SET (reports, reporters) = (
       SELECT count(*), least(count(DISTINCT network), count(DISTINCT coalesce(user_id::text, network)))
       FROM reports.reports WHERE campaign_id = campaigns.id
     ) WHERE id = ANY ($1)`,
    [campaignIds],
  );
}

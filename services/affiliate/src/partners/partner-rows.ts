import type { Partner } from '@scamsieve/contracts/affiliate/partners';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';

/** When a ledger entry's refund window closes. `$1` is its length in days. */
const WINDOW_END = "invoice_paid_at + $1::integer * interval '24 hours'";

const sumOf = (entries: string): string => `coalesce(sum(cents) FILTER (WHERE ${entries}), 0)::float8`;

const IS_DUE = `kind = 'payout' OR ${WINDOW_END} <= now()`;
// An export made since the last payout may have been paid before this came.
const IS_LATE_REVERSAL = `kind = 'reversal' AND recorded_at >= ${WINDOW_END} AND position > last_payout`;

/** Needs the refund window as `$1`. A reversal shares its commission's window, so the two are never apart. */
export const PARTNERS = `
  SELECT id, user_id AS "userId", code AS "affiliateCode", status, website, social_media AS "socialMedia",
    audience_size AS "audienceSize", experience, applied_at AS "appliedAt", balance.*
  FROM affiliate.partners, LATERAL (
    SELECT coalesce(max(position), 0) AS last_payout FROM affiliate.ledger WHERE partner_id = partners.id AND kind = 'payout'
  ) payouts, LATERAL (
    SELECT ${sumOf(`${WINDOW_END} > now()`)} AS "waitingCents",
      ${sumOf(IS_DUE)} AS "owedCents", ${sumOf(`(${IS_DUE}) AND NOT (${IS_LATE_REVERSAL})`)} AS "payableCents",
      abs(${sumOf("kind = 'payout'")}) AS "paidCents", coalesce(bool_or(demo), false) AS demo
    FROM affiliate.ledger LEFT JOIN affiliate.invoices ON invoices.id = invoice_id WHERE partner_id = partners.id
  ) balance`;

export const IS_OWED = `(status = 'approved' AND "owedCents" > 0)`;

export async function findOwn(sql: Sql, refundDays: number, userId: string): Promise<Partner | undefined> {
  return (await sql.query<Partner>(`${PARTNERS} WHERE user_id = $2`, [refundDays, userId]))[0];
}

/** Every change that an admin makes takes this lock first. */
export async function lockPartner(transaction: Sql, refundDays: number, id: string): Promise<Partner> {
  // Apart from the reading, whose sums would not see what was committed during the wait.
  await transaction.query('SELECT FROM affiliate.partners WHERE id = $1 FOR NO KEY UPDATE', [id]);
  const [partner] = await transaction.query<Partner>(`${PARTNERS} WHERE id = $2`, [refundDays, id]);
  if (!partner) throw new ProblemError('not_found', 'There is no such partner.');
  return partner;
}

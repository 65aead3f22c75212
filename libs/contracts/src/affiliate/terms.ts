export const COMMISSION_PERCENT = 30;
/** How long after a click a sign-up still counts. */
export const REFERRAL_DAYS = 30;
/** As in `/?ref=CODE`. */
export const REFERRAL_PARAMETER = 'ref';

export interface Amounts {
  /** After discounts, with tax. */
  totalCents: number;
  /** The same without tax. */
  netCents: number;
  /** Less than the total when the customer had credit. */
  paidCents: number;
  /** All that has gone back so far, with its tax. */
  refundedCents: number;
}

/** `percent` of the money that the operator keeps of an invoice, without its tax. Rounded once, half up, to a cent. */
export function commissionOf({ totalCents, netCents, paidCents, refundedCents }: Amounts, percent: number): number {
  const kept = Math.min(paidCents - refundedCents, totalCents);
  if (kept <= 0 || netCents <= 0) return 0;
  const divisor = 100n * BigInt(totalCents);
  return Number((BigInt(percent) * BigInt(netCents) * BigInt(kept) + divisor / 2n) / divisor);
}

import type { ListedPartner } from '@scamsieve/contracts/affiliate/partners';
import { CURRENCY } from '@scamsieve/contracts/billing/plans';
import { csvCell } from '../reports/export-files.ts';

/** The byte order mark makes a spreadsheet read names in any script. */
export const OWED_HEAD = '\ufeffcode,name,email,email_verified,owed,currency,paid_so_far,includes_demo,partner_id\r\n';

const dollars = (cents: number): string => (cents / 100).toFixed(2);

export function owedRow({ id, affiliateCode, contact, owedCents, paidCents, demo }: ListedPartner): string {
  const who = [affiliateCode, contact?.fullName ?? '', contact?.email ?? '', contact?.emailVerified ?? false];
  const cells = [...who, dollars(owedCents), CURRENCY.toUpperCase(), dollars(paidCents), demo, id];
  return `${cells.map(String).map(csvCell).join()}\r\n`;
}

import { COMMISSION_PERCENT, commissionOf } from '@scamsieve/contracts/affiliate/terms';
import { INVOICE_PAID, INVOICE_REFUNDED, USER_SIGNED_UP } from '@scamsieve/contracts/billing/events';
import type { Sql } from '@scamsieve/platform/database/database';
import type { EventHandler } from '@scamsieve/platform/events/event-consumer';

// An invoice can overtake its sign-up, so either makes the row, and the earlier time is the sign-up's.
const REFER = `
  INSERT INTO affiliate.referrals AS known SELECT $1, id, $3 FROM affiliate.partners WHERE code = $2
  ON CONFLICT (id) DO UPDATE SET signed_up_at = least(known.signed_up_at, excluded.signed_up_at)
  RETURNING partner_id AS id, (SELECT status FROM affiliate.partners WHERE id = partner_id)`;

const ADVANCE = `
  INSERT INTO affiliate.invoices AS known (id, referral_id, percent, demo, version) VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT (id) DO UPDATE SET version = excluded.version WHERE known.version < excluded.version RETURNING percent`;

const ENTERED = 'SELECT sum(cents)::integer AS cents FROM affiliate.ledger WHERE invoice_id = $1';
const ENTER = `
  INSERT INTO affiliate.ledger (partner_id, kind, cents, invoice_id, invoice_paid_at) VALUES ($1, $2, $3, $4, $5)`;

/** The partner, unless the code is unknown. Locks the referral, so that its events are handled one at a time. */
async function refer(
  transaction: Sql,
  { id, code }: { id: string; code: string },
  at: string,
): Promise<{ id: string; status: string } | undefined> {
  return (await transaction.query<{ id: string; status: string }>(REFER, [id, code, at]))[0];
}

const onSignUp: EventHandler<typeof USER_SIGNED_UP> = {
  type: USER_SIGNED_UP,
  async handle({ data: { referral }, occurredAt }, transaction) {
    if (referral) await refer(transaction, referral, occurredAt);
  },
};

/** Enters the difference between what the invoice should have earned by now and what the ledger has for it. */
const settle: EventHandler<typeof INVOICE_PAID>['handle'] = async ({ data, version, occurredAt }, transaction) => {
  const { invoiceId, referral, paidAt, demo } = data;
  const partner = await refer(transaction, referral, occurredAt);
  if (!partner) return;
  const offered = partner.status === 'approved' ? COMMISSION_PERCENT : 0;
  const values = [invoiceId, referral.id, offered, demo, version];
  const [advanced] = await transaction.query<{ percent: number }>(ADVANCE, values);
  if (!advanced) return;

  async function enter(cents: number): Promise<number> {
    const kind = cents > 0 ? 'commission' : 'reversal';
    if (cents !== 0) await transaction.query(ENTER, [partner?.id, kind, cents, invoiceId, paidAt]);
    return cents;
  }
  const [before] = await transaction.query<{ cents: number | null }>(ENTERED, [invoiceId]);
  // A refund that overtook its payment still reads as a commission and then a reversal.
  const entered = before?.cents ?? (await enter(commissionOf({ ...data, refundedCents: 0 }, advanced.percent)));
  await enter(commissionOf(data, advanced.percent) - entered);
};

export const ledgerHandlers = [
  onSignUp,
  { type: INVOICE_PAID, handle: settle },
  { type: INVOICE_REFUNDED, handle: settle },
];

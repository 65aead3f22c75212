import { CURRENCY } from '@scamsieve/contracts/billing/plans';
import type Stripe from 'stripe';
import { idOf } from '../billing/stripe-api.ts';

const limit = 100;

export interface PaidInvoice {
  sourceId: string;
  paidAt: Date;
  totalCents: number;
  netCents: number;
  paidCents: number;
  demo: boolean;
}

/** Oldest first. Leaves out those that brought no money, and whatever else the Stripe account sells. */
export async function listPaidInvoices(
  { invoices }: Stripe,
  customer: string,
  subscriptions: string[],
): Promise<PaidInvoice[]> {
  const { data } = await invoices.list({ customer, status: 'paid', limit });
  return data
    .filter(({ parent }) => subscriptions.includes(idOf(parent?.subscription_details?.subscription ?? null) ?? ''))
    .filter(({ currency, total, amount_paid: paid }) => currency === CURRENCY && total > 0 && paid > 0)
    .map((invoice) => ({
      sourceId: invoice.id,
      paidAt: new Date(1000 * (invoice.status_transitions.paid_at ?? invoice.created)),
      totalCents: invoice.total,
      netCents: Math.max(0, invoice.total_excluding_tax ?? invoice.total),
      paidCents: invoice.amount_paid,
      demo: false,
    }))
    .reverse();
}

/** The ids of the payment intents that paid an invoice. */
export async function readPayments({ invoicePayments }: Stripe, invoice: string): Promise<string[]> {
  const { data } = await invoicePayments.list({ invoice, status: 'paid', limit });
  return data.flatMap(({ payment }) => idOf(payment.payment_intent ?? null) ?? []);
}

/** All that has gone back to the customer, or is on its way: refunds, and disputes that were lost. */
export async function readRefunded({ refunds, disputes }: Stripe, paymentIds: string[]): Promise<number> {
  let cents = 0;
  for (const id of paymentIds) {
    const query = { payment_intent: id, limit };
    const [refunded, disputed] = await Promise.all([refunds.list(query), disputes.list(query)]);
    for (const { status, amount } of refunded.data) if (status !== 'failed' && status !== 'canceled') cents += amount;
    for (const { status, amount } of disputed.data) if (status === 'lost') cents += amount;
  }
  return cents;
}

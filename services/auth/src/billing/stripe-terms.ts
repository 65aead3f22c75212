import { OFFER_IDS } from '@scamsieve/contracts/billing/plans';
import type Stripe from 'stripe';
import type { Terms } from './terms.ts';

const toDate = (seconds: number): Date => new Date(seconds * 1000);

function statusOf({ status, metadata }: Stripe.Subscription): Terms['status'] {
  if (metadata.refunded) return 'refunded';
  if (status === 'active' || status === 'trialing') return 'active';
  return status === 'past_due' ? 'past_due' : 'ended';
}

/** Undefined for one that was never paid for, or that is for something else which the Stripe account sells. */
export function termsOf(subscription: Stripe.Subscription): Terms | undefined {
  const { id, status, cancel_at: cancelAt, ended_at: endedAt } = subscription;
  const [item] = subscription.items.data;
  const offer = OFFER_IDS.find((known) => known === item?.price.metadata.scamsieve_offer);
  if (!item || !offer || status.startsWith('incomplete')) return undefined;
  const end = Math.min(item.current_period_end, cancelAt ?? Infinity, endedAt ?? Infinity);
  return {
    id,
    offer,
    status: statusOf(subscription),
    periodStart: toDate(item.current_period_start),
    periodEnd: toDate(end),
    // The portal cancels with either field, depending on the subscription's billing mode.
    renews: !subscription.cancel_at_period_end && (cancelAt ?? Infinity) > item.current_period_end,
    demo: false,
  };
}

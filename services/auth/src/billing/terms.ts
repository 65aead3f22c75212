import type { Subscription } from '@scamsieve/contracts/billing/billing';
import { OFFERS, type PaidPlan } from '@scamsieve/contracts/billing/plans';

/** A plan lasts this long into a period that is not paid yet, while the payment or its news is on the way. */
const GRACE_MS = 5 * 86_400_000;

/** A subscription as Stripe or Demo Mode reports it. */
export interface Terms extends Omit<Subscription, 'periodEnd'> {
  id: string;
  periodStart: Date;
  periodEnd: Date;
}

/** When it stops giving its plan, in milliseconds since the epoch. */
export function lastsUntil({ status, renews, periodStart, periodEnd }: Terms): number {
  if (status === 'active') return periodEnd.getTime() + (renews ? GRACE_MS : 0);
  return status === 'past_due' ? periodStart.getTime() + GRACE_MS : 0;
}

/** One whose payment failed is running even after its grace, because Stripe goes on trying to charge for it. */
export const isRunning = (terms: Terms, now: number): boolean => terms.status === 'past_due' || lastsUntil(terms) > now;

export function paidFor(all: Terms[], now: number): { paidPlan: PaidPlan | null; paidUntil: Date | null } {
  const inForce = all.filter((terms) => lastsUntil(terms) > now);
  if (inForce.length === 0) return { paidPlan: null, paidUntil: null };
  const hasFamily = inForce.some(({ offer }) => OFFERS[offer].plan === 'family');
  return { paidPlan: hasFamily ? 'family' : 'pro', paidUntil: new Date(Math.max(...inForce.map(lastsUntil))) };
}

export function toSubscription(terms: Terms, now: number): Subscription {
  const { offer, status, periodEnd, renews, demo } = terms;
  const running = isRunning(terms, now);
  return {
    offer,
    status: status === 'active' && !running ? 'ended' : status,
    periodEnd: status === 'past_due' ? new Date(lastsUntil(terms)).toISOString() : periodEnd.toISOString(),
    renews: renews && running,
    demo,
  };
}

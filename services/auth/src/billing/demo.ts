import type { DemoAction } from '@scamsieve/contracts/billing/billing';
import { OFFERS, type OfferId } from '@scamsieve/contracts/billing/plans';
import { ProblemError } from '@scamsieve/contracts/problems';
import { randomUUID } from 'node:crypto';
import type { Terms } from './terms.ts';

export const alreadySubscribed = (): ProblemError =>
  new ProblemError('already_subscribed', 'You already have a subscription. You can change it in your profile.');

export const noSubscription = (): ProblemError => new ProblemError('no_subscription', 'You have no subscription.');

function period(offer: OfferId, periodStart: Date): Pick<Terms, 'periodStart' | 'periodEnd'> {
  const periodEnd = new Date(periodStart);
  periodEnd.setUTCMonth(periodEnd.getUTCMonth() + (OFFERS[offer].interval === 'year' ? 12 : 1));
  // A month after 31 January is the last of February.
  if (periodEnd.getUTCDate() !== periodStart.getUTCDate()) periodEnd.setUTCDate(0);
  return { periodStart, periodEnd };
}

/** What Stripe would report after the same action. */
export function playDemo(running: Terms | undefined, { action, offer }: DemoAction, now: Date): Terms {
  if (action === 'pay') {
    if (running) throw alreadySubscribed();
    return { id: `demo_${randomUUID()}`, offer, status: 'active', renews: true, demo: true, ...period(offer, now) };
  }
  if (!running) throw noSubscription();
  const nextStart = running.status === 'past_due' ? running.periodStart : running.periodEnd;
  const changes: Record<typeof action, Partial<Terms>> = {
    renew: { status: 'active', ...period(running.offer, nextStart) },
    fail_payment: { status: 'past_due', ...period(running.offer, now) },
    cancel: { renews: false },
    resume: { renews: true },
    end: { status: 'ended', periodEnd: now },
    refund: { status: 'refunded', periodEnd: now },
  };
  return { ...running, ...changes[action] };
}

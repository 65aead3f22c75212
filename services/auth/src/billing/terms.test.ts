import { playDemo } from './demo.ts';
import { paidFor, toSubscription } from './terms.ts';

const day = (date) => Date.parse(`2030-${date}T00:00:00Z`);
const buy = (offer, date) => playDemo(undefined, { action: 'pay', offer }, new Date(day(date)));

test('a plan ends by itself: with its period when cancelled, and five days later when no renewal is heard of', () => {
  const renewing = buy('pro_monthly', '01-31');
  expect(paidFor([{ ...renewing, renews: false }], day('02-01')).paidUntil.getTime()).toBe(day('02-28'));
  expect(paidFor([renewing], day('02-01')).paidUntil.getTime()).toBe(day('03-05'));
  expect(paidFor([renewing], day('03-05'))).toEqual({ paidPlan: null, paidUntil: null });
  expect(toSubscription(renewing, day('03-05'))).toMatchObject({ status: 'ended', renews: false });
});

test('of two subscriptions, the larger plan counts while it lasts', () => {
  const both = [buy('pro_yearly', '01-01'), buy('family_monthly', '01-01')];
  expect([day('01-15'), day('06-01')].map((now) => paidFor(both, now).paidPlan)).toEqual(['family', 'pro']);
});

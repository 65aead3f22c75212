export const ROLES = ['guest', 'free', 'trial_pro', 'premium'] as const;
export type Role = (typeof ROLES)[number];
export type AccountRole = Exclude<Role, 'guest'>;

export const isPro = (role: Role): boolean => role === 'trial_pro' || role === 'premium';

export const TRIAL_DAYS = 30;
export const CURRENCY = 'usd';

export const PAID_PLANS = {
  pro: { people: 1, devices: 2 },
  family: { people: 6, devices: 6 },
} as const;

export type PaidPlan = keyof typeof PAID_PLANS;
export const PAID_PLAN_IDS = Object.keys(PAID_PLANS) as PaidPlan[];

/** What can be bought. Every page and the checkout take their prices from here. */
export const OFFERS = {
  pro_monthly: { plan: 'pro', interval: 'month', cents: 999 },
  pro_yearly: { plan: 'pro', interval: 'year', cents: 5999 },
  family_monthly: { plan: 'family', interval: 'month', cents: 1199 },
} as const satisfies Record<string, { plan: PaidPlan; interval: 'month' | 'year'; cents: number }>;

export type OfferId = keyof typeof OFFERS;
export const OFFER_IDS = Object.keys(OFFERS) as OfferId[];

/** The share saved by paying for Pro by the year, from 0 to 1. */
export const YEARLY_SAVING = 1 - OFFERS.pro_yearly.cents / (12 * OFFERS.pro_monthly.cents);

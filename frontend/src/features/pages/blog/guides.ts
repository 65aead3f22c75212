import { bank, parcels, phishing, support } from './guides/posing-as-companies.ts';
import { family, romance, shopping } from './guides/posing-as-people.ts';
import { investments, jobs, prizes } from './guides/promising-money.ts';

export const BLOG = {
  title: 'Security Blog',
  lead: 'Plain guides to the most common scams: how each one works, what gives it away, and what to do.',
};

/** By the last part of their address. */
export const GUIDES = {
  'parcel-and-toll-texts': parcels,
  'bank-impersonation': bank,
  'fake-sign-in-pages': phishing,
  'tech-support': support,
  'family-emergency': family,
  romance,
  'fake-shops-and-buyers': shopping,
  'job-and-task-scams': jobs,
  'investment-and-crypto': investments,
  'prizes-and-recovery-offers': prizes,
};

export type GuideSlug = keyof typeof GUIDES;

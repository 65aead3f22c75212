export const HAPPENINGS = ['clicked', 'password', 'card', 'paid', 'installed', 'papers', 'blackmail'] as const;
export type Happening = (typeof HAPPENINGS)[number];

export const PAYMENTS = ['card', 'transfer', 'app', 'giftCard', 'crypto', 'cash'] as const;
export type Payment = (typeof PAYMENTS)[number];

export interface Situation {
  happenings: Happening[];
  payments: Payment[];
}

/** `paid` alone stands for a payment whose way is not yet said. */
type Cause = Happening | `paid.${Payment}` | 'paid.somehow' | 'any';

/** Each step with what calls for it, most pressing first: stop the harm, then the money, the accounts, the record. */
const STEPS = {
  dontGiveIn: ['blackmail'],
  disconnect: ['installed'],
  blockCard: ['card', 'paid.card'],
  recallTransfer: ['paid.transfer'],
  callBank: ['paid.somehow', 'installed'],
  tellPaymentApp: ['paid.app'],
  callIssuer: ['paid.giftCard'],
  tellExchange: ['paid.crypto'],
  stopCash: ['paid.cash'],
  dispute: ['paid.card'],
  changePassword: ['password'],
  changeElsewhere: ['installed'],
  endSessions: ['password', 'installed'],
  twoStep: ['password', 'installed'],
  closePage: ['clicked'],
  checkDownloads: ['clicked'],
  cleanDevice: ['installed'],
  reportIdentity: ['papers'],
  freezeCredit: ['papers'],
  keepEvidence: ['any'],
  stopContact: ['any'],
  tellSomeone: ['blackmail', 'paid'],
  report: ['any'],
  watchAccounts: ['card', 'paid', 'installed', 'papers'],
} satisfies Record<string, Cause[]>;

export type Step = keyof typeof STEPS;

export const paymentsIn = ({ happenings, payments }: Situation): Payment[] =>
  happenings.includes('paid') ? payments : [];

/** One list for all that happened, in which no step comes twice. */
export function stepsFor(situation: Situation): Step[] {
  const { happenings, payments } = situation;
  if (happenings.length === 0) return [];
  const causes: Cause[] = ['any', ...happenings, ...paymentsIn(situation).map((way) => `paid.${way}` as const)];
  if (happenings.includes('paid') && payments.length === 0) causes.push('paid.somehow');
  return (Object.keys(STEPS) as Step[]).filter((step) => STEPS[step].some((cause) => causes.includes(cause)));
}

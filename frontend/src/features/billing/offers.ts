import type { User } from '@scamsieve/contracts/auth/user';
import { OFFERS, YEARLY_SAVING, type OfferId } from '@scamsieve/contracts/billing/plans';
import type { Language } from '@scamsieve/contracts/languages';
import { t } from 'i18next';
import { formatPercent, formatPrice } from '../../shared/i18n/format.ts';

export { PLAN_NAMES } from '../../shared/plan-names.ts';

export const canStartTrial = (user: User | null): boolean => !user || (user.role === 'free' && !user.trialEndsAt);

/** "$9.99 a month". */
export function offerPrice(offer: OfferId, language: Language): string {
  const { cents, interval } = OFFERS[offer];
  return t(`plans.price.${interval}`, { price: formatPrice(cents, language) });
}

export const yearlySaving = (language: Language): string =>
  t('plans.save', { percent: formatPercent(YEARLY_SAVING, language) });

import { databaseSettings } from '@scamsieve/platform/database/database';
import { secretList, wholeNumber } from '@scamsieve/platform/settings';
import type { InferType } from 'yup';

export const affiliateSettings = databaseSettings.shape({
  AFFILIATE_SEAL_KEYS: secretList(),
  AFFILIATE_REFUND_DAYS: wholeNumber(30, 0, 365),
});

export type AffiliateSettings = InferType<typeof affiliateSettings>;

/** Injection token for `AffiliateSettings`. */
export const SETTINGS = Symbol('settings');

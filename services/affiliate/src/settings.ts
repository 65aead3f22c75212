import { databaseSettings } from '@scamsieve/platform/database/database';
import { secretList } from '@scamsieve/platform/settings';
import type { InferType } from 'yup';

export const affiliateSettings = databaseSettings.shape({
  AFFILIATE_SEAL_KEYS: secretList(),
});

export type AffiliateSettings = InferType<typeof affiliateSettings>;

/** Injection token for `AffiliateSettings`. */
export const SETTINGS = Symbol('settings');

import { databaseSettings } from '@scamsieve/platform/database/database';
import { flag, secret, secretList, url, wholeNumber } from '@scamsieve/platform/settings';
import type { InferType } from 'yup';

export const scanSettings = databaseSettings.shape({
  SCAN_SEAL_KEYS: secretList(),
  SCAN_HASH_KEY: secret(),
  NOTIFICATIONS_SEAL_KEYS: secretList().optional(),
  GUEST_SCAN_LIMIT: wholeNumber(1, 0),
  GUEST_ADDRESS_DAILY_LIMIT: wholeNumber(50, 0),
  FREE_DAILY_SCAN_LIMIT: wholeNumber(5, 0),
  GUEST_RETENTION_DAYS: wholeNumber(30, 1, 3650),
  SHARE_LIFETIME_DAYS: wholeNumber(30, 1, 3650),
  SHARE_DAILY_LIMIT: wholeNumber(20, 0),
  VERDICT_CACHE_SECONDS: wholeNumber(3600, 1),
  FEEDS_FROM_PRIVATE_ADDRESSES: flag().default(false),
  FOLLOW_SHORT_LINKS: flag().default(false),
  RDAP_URL: url('https', 'http'),
  LOOKUP_TIME_LIMIT_MS: wholeNumber(2000, 100, 5000),
});

export type ScanSettings = InferType<typeof scanSettings>;

/** Injection token for `ScanSettings`. */
export const SETTINGS = Symbol('settings');

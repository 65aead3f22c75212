import { operatorSettings } from '@scamsieve/platform/operator';
import { siteSettings } from '@scamsieve/platform/production';
import { list, secret, secretList, wholeNumber } from '@scamsieve/platform/settings';
import ipaddr from 'ipaddr.js';
import { string, type InferType } from 'yup';

const isProxyRange = (range: string): boolean =>
  ['loopback', 'linklocal', 'uniquelocal'].includes(range) ||
  (/[.:]/u.test(range) && (ipaddr.isValid(range) || ipaddr.isValidCIDR(range)));

const storeAddress = string().matches(/^https:\/\/\S+$/u, '${path} must start with https://');

export const gatewaySettings = siteSettings.concat(operatorSettings).shape({
  TRUSTED_PROXIES: list('addresses, CIDR ranges, loopback, linklocal or uniquelocal', isProxyRange),
  RATE_LIMIT_PER_MINUTE: wholeNumber(120, 1),
  API_KEY_RATE_LIMIT_PER_MINUTE: wholeNumber(600, 1),
  REQUEST_DEADLINE_MS: wholeNumber(10_000, 1000, 20_000),
  SHUTDOWN_DRAIN_MS: wholeNumber(0, 0, 10_000),
  LIVE_STREAM_LIMIT: wholeNumber(1000, 0, 10_000),
  LIVE_STREAM_ADDRESS_LIMIT: wholeNumber(20, 0, 10_000),
  COUNTRY_DATABASE: string(),
  COUNTRY_HEADER: string().matches(/^[\w-]+$/u, '${path} must be the name of a header'),
  CHROME_STORE_URL: storeAddress,
  EDGE_STORE_URL: storeAddress,
  FIREFOX_STORE_URL: storeAddress,
  REPORT_CHANNELS_FILE: string(),
  GATEWAY_SECRET: secret(),
  SCAN_SEAL_KEYS: secretList(),
  AUTH_SEAL_KEYS: secretList(),
  REPORTS_SEAL_KEYS: secretList(),
  AFFILIATE_SEAL_KEYS: secretList().optional(),
  NOTIFICATIONS_SEAL_KEYS: secretList(),
});

export type GatewaySettings = InferType<typeof gatewaySettings>;

/** Injection token for `GatewaySettings`. */
export const SETTINGS = Symbol('settings');

export const isServedOverHttps = ({ PUBLIC_URL }: GatewaySettings): boolean => /^https:/iu.test(PUBLIC_URL ?? '');

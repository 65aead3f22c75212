import { REFERRAL_DAYS } from '@scamsieve/contracts/affiliate/terms';
import { GUEST_LIFETIME_DAYS } from '@scamsieve/contracts/scan/quota';
import { CONSENT_DAYS } from '../../shared/consent.ts';

/** All that the product keeps in a browser, by purpose. `lasts` is a number of days, or the name of a text. */
export const STORED = [
  { purpose: 'session', names: ['ss_access', 'ss_refresh', 'scamsieve.session'], lasts: 'session' },
  { purpose: 'signIn', names: ['ss_second_step', 'ss_oidc', 'scamsieve.return-path'], lasts: 'signIn' },
  { purpose: 'device', names: ['ss_device'], lasts: 400 },
  { purpose: 'guest', names: ['ss_guest'], lasts: GUEST_LIFETIME_DAYS },
  {
    purpose: 'preferences',
    names: ['scamsieve.theme', 'scamsieve.language', 'scamsieve.country', 'scamsieve.private-scan'],
    lasts: 'cleared',
  },
  { purpose: 'recent', names: ['scamsieve.recent-scans.v1', 'scamsieve.appeals.v1'], lasts: 'cleared' },
  {
    purpose: 'offline',
    names: ['scamsieve.app', 'scamsieve.models', 'scamsieve.shared', 'scamsieve.probe'],
    lasts: 'cleared',
  },
  { purpose: 'consent', names: ['scamsieve.consent'], lasts: CONSENT_DAYS },
  { purpose: 'referral', names: ['ss_ref'], lasts: REFERRAL_DAYS },
] as const;

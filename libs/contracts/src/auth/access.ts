import type { AccountRole } from '../billing/plans.ts';
import type { RiskLevel } from '../scan/vocabulary.ts';

export const TOKEN_ALGORITHM = 'ES256';
export const TOKEN_ISSUER = 'scamsieve';
/** Longer than any access token lives: after this, every token in use was made since the change. */
export const CHANGE_MATTERS_MS = 3_600_000;

/** What a user may do. Times are milliseconds since the epoch, so a plan ends by itself. */
export interface Rights {
  premiumUntil: number;
  trialUntil: number;
  admin: boolean;
  timeZone: string;
  /** The lowest rating that they want mailed. Absent when alerts are off, or the address is not verified. */
  alertLevel?: RiskLevel;
}

export interface AccessClaims {
  sub: string;
  sid: string;
  /** Seconds since the epoch. */
  exp: number;
  /** The user's `UserAccess` version when the token was made. A later version overrules the token. */
  version: number;
  rights: Rights;
}

/** On the access topic, keyed by the user's id. A deleted user has no sessions and no keys. */
export interface UserAccess {
  kind: 'user';
  userId: string;
  version: number;
  changedAt: number;
  rights: Rights;
  sessionIds: string[];
  /** SHA-256, in hex. */
  apiKeyHashes: string[];
}

export interface PublicKey {
  kid: string;
  kty: string;
  crv: string;
  x: string;
  y: string;
  alg: string;
  use: string;
}

/** On the access topic, under the key `signing-keys`. */
export interface SigningKeySet {
  kind: 'signing_keys';
  version: number;
  keys: PublicKey[];
}

export function roleAt(
  { premiumUntil, trialUntil }: Pick<Rights, 'premiumUntil' | 'trialUntil'>,
  now: number,
): AccountRole {
  if (premiumUntil > now) return 'premium';
  return trialUntil > now ? 'trial_pro' : 'free';
}

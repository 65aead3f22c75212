import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';

const STEP_MS = 30_000;
/** Without the letters and digits that are mistaken for each other. */
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
/** The zero of Arabic, Persian and Devanagari digits. NFKC folds the full-width ones. */
const ZEROS = [0x660, 0x6f0, 0x966];

/** A code as it was meant, however it was typed. */
export function foldCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/\p{Nd}/gu, (digit) => {
      const zero = ZEROS.findLast((start) => start <= digit.charCodeAt(0));
      return zero && digit.charCodeAt(0) - zero < 10 ? String(digit.charCodeAt(0) - zero) : digit;
    });
}

export const newPhoneCode = (): string => String(randomInt(1_000_000)).padStart(6, '0');

/** 79 bits, so a plain hash of it cannot be searched. */
export function newRecoveryCode(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

export function newTotp(issuer: string, label: string): { secret: string; uri: string } {
  const secret = new Secret({ size: 20 });
  return { secret: secret.base32, uri: new TOTP({ issuer, label, secret }).toString() };
}

/** The time step whose code this is, allowing one step of clock drift. */
export function totpStep(secret: string, code: string, now: number): number | undefined {
  if (!/^\d{6}$/u.test(code)) return undefined;
  const drift = TOTP.validate({ token: code, secret: Secret.fromBase32(secret), timestamp: now, window: 1 });
  return drift === null ? undefined : Math.floor(now / STEP_MS) + drift;
}

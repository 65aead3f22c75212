import { Inject, Injectable } from '@nestjs/common';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { SETTINGS, type AuthSettings } from './settings.ts';

export const randomToken = (): string => randomBytes(32).toString('base64url');

/** Enough for a random token, which cannot be guessed however fast the hash is. */
export const digest = (token: string): string => createHash('sha256').update(token).digest('hex');

export const isSameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(digest(one)), Buffer.from(digest(other)));

/** The keys that only this service has. A value sealed or signed for one purpose is useless for another. */
@Injectable()
export class Secrets {
  private readonly sealer: Sealer;
  private readonly hash: KeyedHash;

  constructor(@Inject(SETTINGS) settings: AuthSettings) {
    this.sealer = new Sealer(settings.AUTH_DATA_KEYS);
    this.hash = new KeyedHash(settings.AUTH_HASH_KEY, 'auth');
  }

  sign(purpose: string, ...parts: unknown[]): string {
    return this.hash.of(purpose, ...parts);
  }

  seal(purpose: string, value: unknown): Buffer {
    return this.sealer.seal(JSON.stringify([purpose, value]));
  }

  /** Undefined when it is damaged, or was sealed for another purpose or with an unknown key. */
  open(purpose: string, sealed: Buffer): unknown {
    const [sealedFor, value] = JSON.parse(this.sealer.open(sealed) ?? '[]') as unknown[];
    return sealedFor === purpose ? value : undefined;
  }
}

import { createHmac, createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';

/** A 256-bit key for one purpose, so that one secret can serve several. */
export function deriveKey(secret: string, purpose: string, salt: Uint8Array = new Uint8Array()): KeyObject {
  return createSecretKey(Buffer.from(hkdfSync('sha256', secret, salt, purpose, 32)));
}

/** Names things without revealing them: HMAC-SHA-256, cut to 128 bits. */
export class KeyedHash {
  private readonly key: KeyObject;

  constructor(secret: string, purpose: string) {
    this.key = deriveKey(secret, purpose);
  }

  /** 32 hex digits. JSON keeps the parts apart, and lone surrogates distinct. */
  of(...parts: unknown[]): string {
    return createHmac('sha256', this.key).update(JSON.stringify(parts)).digest('hex').slice(0, 32);
  }

  /** The same hash as a version 8 UUID (RFC 9562). */
  uuidOf(...parts: unknown[]): string {
    const hex = this.of(...parts);
    return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20)}`;
  }
}

import { LRUCache } from 'lru-cache';
import { createCipheriv, createDecipheriv, randomBytes, type KeyObject } from 'node:crypto';
import { deriveKey } from './keyed-hash.ts';

// Layout: format (1) | secret id (4) | sender salt (16) | nonce (12) | ciphertext | tag (16)
const FORMAT = 1;
const SALT_AT = 5;
const NONCE_AT = 21;
const BODY_AT = 33;
const TAG_BYTES = 16;

const secretId = (secret: string): Buffer => deriveKey(secret, 'seal-id').export().subarray(0, 4);

/**
 * Seals text with AES-256-GCM. The first secret seals and all of them open, so secrets can be rotated.
 * Each instance derives its own key and counts its nonces: random nonces under one shared key
 * would reach GCM's limit of 2^32 messages within days of heavy traffic.
 */
export class Sealer {
  private readonly secretsById: Map<string, string>;
  private readonly senderKeys = new LRUCache<string, KeyObject>({ max: 1000 });
  private readonly sender: Buffer;
  private readonly key: KeyObject;
  private sealedCount = 0;

  constructor(secrets: readonly string[]) {
    const [current] = secrets;
    if (current === undefined) throw new Error('A sealer needs at least one secret.');
    const salt = randomBytes(NONCE_AT - SALT_AT);
    this.secretsById = new Map(secrets.map((secret) => [secretId(secret).toString('hex'), secret]));
    this.sender = Buffer.concat([Buffer.of(FORMAT), secretId(current), salt]);
    this.key = deriveKey(current, 'seal', salt);
  }

  seal(text: string): Buffer {
    const nonce = Buffer.alloc(BODY_AT - NONCE_AT);
    nonce.writeUIntBE(this.sealedCount++, 6, 6);
    const cipher = createCipheriv('aes-256-gcm', this.key, nonce);
    const body = cipher.update(text, 'utf8');
    return Buffer.concat([this.sender, nonce, body, cipher.final(), cipher.getAuthTag()]);
  }

  /** The sealed text; undefined when it is damaged, or was sealed with an unknown secret. */
  open(sealed: Buffer): string | undefined {
    const key = sealed.length >= BODY_AT + TAG_BYTES && sealed[0] === FORMAT && this.senderKey(sealed);
    if (!key) return undefined;
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(NONCE_AT, BODY_AT));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    try {
      const text = decipher.update(sealed.subarray(BODY_AT, -TAG_BYTES));
      decipher.final();
      return text.toString();
    } catch {
      return undefined;
    }
  }

  private senderKey(sealed: Buffer): KeyObject | undefined {
    const sender = sealed.toString('latin1', 1, NONCE_AT);
    const known = this.senderKeys.get(sender);
    if (known) return known;
    const secret = this.secretsById.get(sealed.toString('hex', 1, SALT_AT));
    if (secret === undefined) return undefined;
    const key = deriveKey(secret, 'seal', sealed.subarray(SALT_AT, NONCE_AT));
    this.senderKeys.set(sender, key);
    return key;
  }
}

import {
  CHANGE_MATTERS_MS,
  type PublicKey,
  type SigningKeySet,
  type UserAccess,
} from '@scamsieve/contracts/auth/access';
import { API_KEY_PREFIX } from '@scamsieve/contracts/auth/credentials';
import { TOPICS } from '@scamsieve/contracts/topics';
import type { Broker, Subscription } from '@scamsieve/platform/broker/broker';
import type { Log } from '@scamsieve/platform/log';
import { createHash, createPublicKey, type KeyObject } from 'node:crypto';

const FORGET_EVERY_MS = 60_000;

/**
 * This gateway's copy of what the auth service publishes, so that a request is admitted without asking it.
 * It holds only the users who changed lately or have API keys: for the rest, their tokens are up to date.
 */
export class AccessCopy {
  private readonly users = new Map<string, UserAccess>();
  private readonly usersByKeyHash = new Map<string, UserAccess>();
  private keySet: Omit<SigningKeySet, 'kind'> = { version: 0, keys: [] };
  private verifyingKeys = new Map<string, KeyObject>();
  private readonly subscription: Subscription;
  private readonly forgetting = setInterval(() => this.forgetOld(), FORGET_EVERY_MS);

  constructor(broker: Broker, log: Log) {
    this.subscription = broker.mirror(TOPICS.access, (message) => {
      try {
        this.receive(JSON.parse(message.toString()) as UserAccess | SigningKeySet);
      } catch (err) {
        log.error({ err }, 'Unreadable access message');
      }
    });
  }

  isReady(): boolean {
    return this.subscription.isReady();
  }

  get publicKeys(): PublicKey[] {
    return this.keySet.keys;
  }

  verifyingKey(id: string): KeyObject | undefined {
    return this.verifyingKeys.get(id);
  }

  user(id: string): UserAccess | undefined {
    return this.users.get(id);
  }

  ownerOf(apiKey: string | undefined): UserAccess | undefined {
    if (!apiKey?.startsWith(API_KEY_PREFIX)) return undefined;
    return this.usersByKeyHash.get(createHash('sha256').update(apiKey).digest('hex'));
  }

  stop(): Promise<void> {
    clearInterval(this.forgetting);
    return this.subscription.stop();
  }

  /** Messages can overtake each other, and a later release may add kinds. */
  private receive(message: UserAccess | SigningKeySet): void {
    if (message.kind === 'signing_keys' && message.version >= this.keySet.version) {
      this.verifyingKeys = new Map(
        message.keys.map((key) => [key.kid, createPublicKey({ key: { ...key }, format: 'jwk' })]),
      );
      this.keySet = message;
    }
    if (message.kind !== 'user') return;
    const known = this.users.get(message.userId);
    if (known && known.version > message.version) return;
    for (const hash of known?.apiKeyHashes ?? []) this.usersByKeyHash.delete(hash);
    for (const hash of message.apiKeyHashes) this.usersByKeyHash.set(hash, message);
    this.users.set(message.userId, message);
  }

  private forgetOld(): void {
    const limit = Date.now() - CHANGE_MATTERS_MS;
    for (const { userId, changedAt, apiKeyHashes } of this.users.values()) {
      if (changedAt < limit && apiKeyHashes.length === 0) this.users.delete(userId);
    }
  }
}

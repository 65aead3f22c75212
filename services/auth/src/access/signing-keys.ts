import { Inject, Injectable } from '@nestjs/common';
import {
  CHANGE_MATTERS_MS,
  TOKEN_ALGORITHM,
  TOKEN_ISSUER,
  type AccessClaims,
  type PublicKey,
  type SigningKeySet,
} from '@scamsieve/contracts/auth/access';
import { TOPICS } from '@scamsieve/contracts/topics';
import { Broker } from '@scamsieve/platform/broker/broker';
import { Database } from '@scamsieve/platform/database/database';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import { calculateJwkThumbprint, exportJWK, generateKeyPair, SignJWT, type JWK } from 'jose';
import { Secrets } from '../secrets.ts';
import { SETTINGS, type AuthSettings } from '../settings.ts';

const DAY_MS = 86_400_000;
/** A new key signs only once every gateway has had time to learn it. */
const WARM_UP_MS = 60_000;
/** Makes up for a broker that has lost its data, and for replicas that published out of order. */
const REPEAT_MS = 60_000;

interface Key {
  position: number;
  createdAt: Date;
  publicKey: PublicKey;
  privateKey: JWK | undefined;
}

const ageOf = ({ createdAt }: Key): number => Date.now() - createdAt.getTime();

/** Signs access tokens, renews its key, and publishes the public halves. */
@Injectable()
export class SigningKeys {
  /** Newest first. */
  private keys: Key[] = [];
  private announcedAt = 0;

  constructor(
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) private readonly settings: AuthSettings,
  ) {}

  async sign(claims: Omit<AccessClaims, 'exp'>): Promise<string> {
    const usable = this.keys.filter(({ privateKey }) => privateKey);
    const key = usable.find((candidate) => ageOf(candidate) > WARM_UP_MS) ?? usable.at(-1);
    if (!key?.privateKey) throw unavailable();
    return new SignJWT({ ...claims })
      .setProtectedHeader({ alg: TOKEN_ALGORITHM, typ: 'JWT', kid: key.publicKey.kid })
      .setIssuer(TOKEN_ISSUER)
      .setIssuedAt()
      .setExpirationTime(`${this.settings.ACCESS_TOKEN_SECONDS}s`)
      .sign(key.privateKey);
  }

  async maintain(): Promise<void> {
    let keys = await this.load();
    const newest = keys.find(({ privateKey }) => privateKey);
    if (!newest || ageOf(newest) > this.settings.SIGNING_KEY_DAYS * DAY_MS) {
      await this.create(keys[0]?.position ?? 0);
      keys = await this.load();
    } else if (newest !== keys.at(-1) && ageOf(newest) > CHANGE_MATTERS_MS) {
      await this.database.query('DELETE FROM auth.signing_keys WHERE position < $1', [newest.position]);
      keys = await this.load();
    }
    const isNews = keys.length !== this.keys.length || keys[0]?.position !== this.keys[0]?.position;
    if (isNews || Date.now() - this.announcedAt > REPEAT_MS) await this.announce(keys);
  }

  private async announce(keys: Key[]): Promise<void> {
    // The time, not the position: a database that is restored or replaced starts its positions again.
    const set: SigningKeySet = {
      kind: 'signing_keys',
      version: Date.now(),
      keys: keys.map(({ publicKey }) => publicKey),
    };
    await this.broker.publish({
      topic: TOPICS.access.name,
      key: 'signing-keys',
      value: Buffer.from(JSON.stringify(set)),
    });
    this.keys = keys;
    this.announcedAt = Date.now();
  }

  private async load(): Promise<Key[]> {
    const rows = await this.database.query<Omit<Key, 'privateKey'> & { sealed: Buffer }>(
      `SELECT position, created_at AS "createdAt", public_key AS "publicKey", sealed_private_key AS sealed
       FROM auth.signing_keys ORDER BY position DESC`,
    );
    return rows.map(({ sealed, ...key }) => ({
      ...key,
      privateKey: this.secrets.open('signing-key', sealed) as JWK | undefined,
    }));
  }

  /** Does nothing if another replica has made a key after `lastPosition`. */
  private async create(lastPosition: number): Promise<void> {
    const pair = await generateKeyPair(TOKEN_ALGORITHM, { extractable: true });
    const jwk = await exportJWK(pair.publicKey);
    const publicKey = { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: TOKEN_ALGORITHM, use: 'sig' };
    const sealed = this.secrets.seal('signing-key', await exportJWK(pair.privateKey));
    await this.database.transaction(async (sql) => {
      await sql.query('LOCK TABLE auth.signing_keys IN EXCLUSIVE MODE');
      await sql.query(
        `INSERT INTO auth.signing_keys (public_key, sealed_private_key)
         SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM auth.signing_keys WHERE position > $3)`,
        [JSON.stringify(publicKey), sealed, lastPosition],
      );
    });
  }
}

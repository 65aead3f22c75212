import { Inject, Injectable } from '@nestjs/common';
import { CHANGE_MATTERS_MS, type UserAccess } from '@scamsieve/contracts/auth/access';
import { TOPICS } from '@scamsieve/contracts/topics';
import { Batcher } from '@scamsieve/platform/batcher';
import { Broker } from '@scamsieve/platform/broker/broker';
import { Database } from '@scamsieve/platform/database/database';
import type { Log } from '@scamsieve/platform/log';
import { LOG } from '../settings.ts';
import { ACCOUNT, type Account } from '../users/accounts.ts';
import { Policy } from './policy.ts';

const CLAIM_ROWS = 500;
const IS_RECENT = `changed_at > now() - make_interval(secs => ${CHANGE_MATTERS_MS / 1000})`;
const NO_RIGHTS = { premiumUntil: 0, trialUntil: 0, admin: false, timeZone: 'UTC' };

// One statement, so that the version and the state belong together.
const CLAIM = `
  WITH claimed AS (
    UPDATE auth.access_changes SET announce_at = now() + interval '5 seconds'
    WHERE user_id = ANY (ARRAY (
      SELECT user_id FROM auth.access_changes WHERE announce_at <= now()
      ORDER BY changed_at DESC LIMIT ${CLAIM_ROWS} FOR UPDATE SKIP LOCKED
    )) RETURNING user_id
  )
  SELECT ${ACCOUNT}, change.user_id AS "userId", version, changed_at AS "changedAt", ${IS_RECENT} AS "isRecent",
    ARRAY (SELECT id::text FROM auth.sessions WHERE user_id = users.id) AS "sessionIds",
    ARRAY (SELECT key_hash FROM auth.api_keys WHERE user_id = users.id) AS "apiKeyHashes"
  FROM claimed JOIN auth.access_changes change USING (user_id) LEFT JOIN auth.users ON users.id = change.user_id`;

// Replicas can publish a user's versions out of order, and compaction keeps whichever came last.
// So a recent change is repeated, until it has outlived every older token.
const SETTLE = `
  WITH done AS (SELECT * FROM unnest($1::uuid[], $2::integer[], $3::boolean[]) AS done (id, version, is_recent)),
  forgotten AS (
    DELETE FROM auth.access_changes USING done
    WHERE user_id = done.id AND NOT is_recent AND NOT EXISTS (SELECT FROM auth.users WHERE id = user_id)
    RETURNING user_id
  )
  UPDATE auth.access_changes change SET announce_at = CASE WHEN is_recent THEN now() + interval '20 minutes' END
  FROM done WHERE user_id = done.id AND change.version = done.version AND user_id NOT IN (SELECT * FROM forgotten)`;

interface Change extends Account, Pick<UserAccess, 'userId' | 'version' | 'sessionIds' | 'apiKeyHashes'> {
  changedAt: Date;
  isRecent: boolean;
}

/** Tells the gateways what tokens cannot: who has changed lately, and who has API keys. */
@Injectable()
export class Announcer {
  /** Called when a round has found changes, whoever made them. */
  onChanges?: () => void;
  private readonly rounds = new Batcher<void>(() => this.announceDue(), { max: Infinity });

  constructor(
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly policy: Policy,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** For a start: embedded mode's broker is empty then, and the settings may give other rights. */
  async repeatAll(): Promise<void> {
    await this.database.query(
      `UPDATE auth.access_changes SET announce_at = now()
       WHERE ${IS_RECENT} OR user_id IN (SELECT user_id FROM auth.api_keys)`,
    );
  }

  announce(): Promise<void> {
    return this.rounds.add();
  }

  /** Lets a change reach the gateways before its reply does. If it fails, a later round makes up for it. */
  announceNow(): Promise<void> {
    return this.announce().catch((err: unknown) => this.log.warn({ err }, 'Access changes not announced yet'));
  }

  private async announceDue(): Promise<undefined> {
    const changes = await this.database.query<Change>(CLAIM);
    if (changes.length === 0) return;
    this.onChanges?.();
    await Promise.all(
      changes.map((change) =>
        this.broker.publish({ topic: TOPICS.access.name, key: change.userId, value: this.toMessage(change) }),
      ),
    );
    const columns = (['userId', 'version', 'isRecent'] as const).map((name) => changes.map((change) => change[name]));
    await this.database.query(SETTLE, columns);
    if (changes.length === CLAIM_ROWS) await this.announceDue();
  }

  private toMessage(change: Change): Buffer | null {
    const { id, userId, version, changedAt, isRecent, sessionIds, apiKeyHashes } = change;
    if (!isRecent && apiKeyHashes.length === 0) return null;
    const rights = id ? this.policy.rightsOf(change) : NO_RIGHTS;
    const access: UserAccess = {
      kind: 'user',
      userId,
      version,
      changedAt: changedAt.getTime(),
      rights,
      sessionIds,
      apiKeyHashes,
    };
    return Buffer.from(JSON.stringify(access));
  }
}

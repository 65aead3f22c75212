import type { OutputOf } from '@scamsieve/contracts/fields-schema';
import type { EventType } from '@scamsieve/contracts/messages';
import { randomUUID } from 'node:crypto';
import type { Broker } from '../broker/broker.ts';
import type { Database, Sql } from '../database/database.ts';
import type { Log } from '../log.ts';
import { Recurring } from '../process/recurring.ts';
import type { Event } from './event.ts';

const POLL_MS = 500;
/** With nothing added here for this long, it looks only this often, for what a dead replica left. */
const QUIET_MS = 3000;
const CLAIM_ROWS = 1000;
const CLAIM_SECONDS = 5;

export type NewEvent<Data> = Pick<Event<Data>, 'key' | 'version' | 'requestId' | 'data'>;

/** Events are stored with the change that caused them, and published after the commit, at least once. */
export class Outbox {
  private readonly table: string;
  private readonly relay: Recurring;
  private busyAt = Date.now();
  private lookedAt = 0;

  constructor(
    private readonly database: Database,
    private readonly broker: Broker,
    log: Log,
  ) {
    this.table = `${database.schema}.outbox`;
    this.relay = new Recurring('Publishing events', POLL_MS, () => this.publishSome(), log);
  }

  async add<T extends EventType>(transaction: Sql, type: T, events: NewEvent<OutputOf<T['data']>>[]): Promise<void> {
    if (events.length === 0) return;
    this.busyAt = Date.now();
    const occurredAt = new Date().toISOString();
    const bodies = events.map((event) => JSON.stringify({ id: randomUUID(), type: type.name, occurredAt, ...event }));
    await transaction.query(
      `INSERT INTO ${this.table} (topic, key, body) SELECT $1, * FROM unnest($2::text[], $3::text[])`,
      [type.topic.name, events.map(({ key }) => key), bodies],
    );
  }

  /** Spares newly committed events the wait for the next poll. */
  publishSoon(): void {
    this.busyAt = Date.now();
    this.relay.runSoon();
  }

  stop(): Promise<void> {
    return this.relay.stop();
  }

  // Rows are leased, not held locked: on PGlite an open transaction would block the followers.
  // They are claimed by state, not after a remembered position, because positions commit out of order.
  private async publishSome(): Promise<void> {
    const now = Date.now();
    if (now - this.busyAt > QUIET_MS && now - this.lookedAt < QUIET_MS) return;
    this.lookedAt = now;
    const rows = await this.database.query<{ position: string; topic: string; key: string; body: string }>(
      `WITH claimed AS (
         UPDATE ${this.table} SET claimed_until = now() + make_interval(secs => ${CLAIM_SECONDS})
         WHERE position = ANY (ARRAY (
           SELECT position FROM ${this.table} WHERE claimed_until < now()
           ORDER BY position LIMIT ${CLAIM_ROWS} FOR UPDATE SKIP LOCKED
         )) RETURNING position, topic, key, body
       ) SELECT * FROM claimed ORDER BY position`,
    );
    if (rows.length === 0) return;
    this.busyAt = Date.now();
    await Promise.all(
      rows.map(({ topic, key, body }) => this.broker.publish({ topic, key, value: Buffer.from(body) })),
    );
    await this.database.query(`DELETE FROM ${this.table} WHERE position = ANY ($1)`, [rows.map((row) => row.position)]);
    if (rows.length === CLAIM_ROWS) this.relay.runSoon();
  }
}

import type { OutputOf } from '@scamsieve/contracts/fields-schema';
import type { EventType } from '@scamsieve/contracts/messages';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { TOPICS, type Topic } from '@scamsieve/contracts/topics';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Batcher } from '../batcher.ts';
import type { Broker, Subscription } from '../broker/broker.ts';
import type { Database, Sql } from '../database/database.ts';
import { sweep } from '../database/sweep.ts';
import type { Log } from '../log.ts';
import { Recurring } from '../process/recurring.ts';
import { eventSchema, type Event } from './event.ts';

const RETRY_PAUSES_MS = [100, 500];
const EVENTS_PER_TRANSACTION = 100;
const BACKLOG_PATIENCE_MS = 1500;
const HOUR_MS = 3_600_000;
/** Longer than any event topic keeps its events. */
const REMEMBER_HANDLED = '30 days';

export interface EventHandler<T extends EventType = EventType> {
  type: T;
  /** Picks, among events that came together, those that need work. The rest cost no transaction. */
  select?(events: Event<OutputOf<T['data']>>[]): Promise<Event<OutputOf<T['data']>>[]>;
  /** Its writes commit together with the record that the event was handled. */
  handle(event: Event<OutputOf<T['data']>>, transaction: Sql): Promise<void>;
  /** Spares the follow-up work a wait. A crash can skip it. */
  afterCommit?(): void;
}

export interface DeadLetter {
  id: string;
  topic: string;
  reason: string;
  failedAt: Date;
}

interface Due {
  event: Event;
  handler: EventHandler;
}

/** Writes that commit together with a dead letter's removal. */
type Alongside = (transaction: Sql) => Promise<void>;

const isOutage = (error: unknown): boolean => error instanceof ProblemError && error.code === 'service_unavailable';
const noSuchLetter = (): ProblemError => new ProblemError('not_found', 'There is no such dead letter.');

/** Handles each event once. One that keeps failing becomes a dead letter, and the next ones go on. */
export class EventConsumer {
  private readonly schema: string;
  private readonly topics: Topic[];
  private readonly subscriptions: Subscription[];
  private readonly cleaner: Recurring;

  constructor(
    private readonly handlers: EventHandler[],
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly log: Log,
  ) {
    const schema = (this.schema = database.schema);
    this.topics = [...new Set(handlers.map(({ type }) => type.topic))];
    this.subscriptions = this.topics.map((topic) => {
      const batcher = new Batcher<Buffer>((bodies) => this.receiveAll(topic.name, bodies), {
        max: EVENTS_PER_TRANSACTION,
      });
      return broker.follow(topic, schema, (body) => batcher.add(body));
    });
    const forget = () =>
      sweep(database, `${schema}.handled_events`, `handled_at < now() - interval '${REMEMBER_HANDLED}'`);
    this.cleaner = new Recurring('Forgetting old events', HOUR_MS, forget, log);
  }

  deadLetters(limit: number): Promise<DeadLetter[]> {
    return this.database.query(
      `SELECT id, topic, reason, failed_at AS "failedAt" FROM ${this.schema}.dead_letters ORDER BY failed_at LIMIT $1`,
      [limit],
    );
  }

  /** How many events have yet to be handled. Null when the broker does not say in time. */
  backlog(): Promise<number | null> {
    const counting = Promise.all(this.topics.map((topic) => this.broker.backlog(topic, this.schema))).then(
      (counts) => counts.reduce((sum, count) => sum + count, 0),
      () => null,
    );
    return Promise.race([counting, sleep(BACKLOG_PATIENCE_MS, null, { ref: false })]);
  }

  /** Handles a dead letter again, and then discards it. If that fails, it throws and the letter stays. */
  async replay(id: string, alongside?: Alongside): Promise<void> {
    const table = `${this.schema}.dead_letters`;
    const [letter] = await this.database.query<{ body: Buffer }>(`SELECT body FROM ${table} WHERE id = $1`, [id]);
    if (!letter) throw noSuchLetter();
    await this.handleOnce([letter.body]).catch((error: unknown) => {
      throw isOutage(error) ? error : new ProblemError('replay_failed', `It failed again. ${String(error)}`);
    });
    await this.discard(id, alongside);
  }

  discard(id: string, alongside?: Alongside): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const removed = await transaction.query(
        `WITH removed AS (DELETE FROM ${this.schema}.dead_letters WHERE id = $1 RETURNING id) SELECT FROM removed`,
        [id],
      );
      if (removed.length === 0) throw noSuchLetter();
      await alongside?.(transaction);
    });
  }

  async stop(): Promise<void> {
    await Promise.all([this.cleaner, ...this.subscriptions].map((part) => part.stop()));
  }

  /** Events that arrive together share a transaction. If it fails, each is tried by itself. */
  private async receiveAll(topic: string, bodies: Buffer[]): Promise<undefined> {
    try {
      if (bodies.length > 1) return void (await this.handleOnce(bodies));
    } catch (err) {
      this.log.debug({ err, topic }, 'Handling events one by one');
    }
    for (const body of bodies) await this.receive(topic, body);
  }

  private async receive(topic: string, body: Buffer, attempt = 0): Promise<void> {
    try {
      await this.handleOnce([body]);
    } catch (error) {
      // An outage is not the event's fault: the broker delivers it again.
      if (isOutage(error)) throw error;
      const pause = RETRY_PAUSES_MS[attempt];
      if (pause === undefined) return this.bury(topic, body, error);
      await sleep(pause);
      await this.receive(topic, body, attempt + 1);
    }
  }

  private read(body: Buffer): Due[] {
    const event = parse(eventSchema, JSON.parse(body.toString()));
    const handler = this.handlers.find(({ type }) => type.name === event.type);
    if (!handler) return [];
    const data: unknown = parse(handler.type.data, event.data);
    return [{ event: { ...event, data }, handler }];
  }

  private async select(all: Due[]): Promise<Due[]> {
    const wanted = new Set<Event>();
    for (const handler of new Set(all.map((due) => due.handler))) {
      const events = all.filter((due) => due.handler === handler).map(({ event }) => event);
      for (const event of (await handler.select?.(events)) ?? events) wanted.add(event);
    }
    return all.filter(({ event }) => wanted.has(event));
  }

  private async handleOnce(bodies: Buffer[]): Promise<void> {
    const due = await this.select(bodies.flatMap((body) => this.read(body)));
    if (due.length === 0) return;
    await this.database.transaction(async (transaction) => {
      const added = await transaction.query<{ id: string }>(
        `INSERT INTO ${this.schema}.handled_events (id) SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING RETURNING id`,
        [due.map(({ event }) => event.id)],
      );
      const fresh = new Set(added.map(({ id }) => id));
      for (const { event, handler } of due) {
        if (fresh.delete(event.id.toLowerCase())) await handler.handle(event, transaction);
      }
    });
    for (const { event, handler } of due) {
      handler.afterCommit?.();
      this.log.debug({ requestId: event.requestId, event: event.type }, 'Event handled');
    }
  }

  // The table is what gets replayed, because embedded mode's broker stores nothing. The topic is for monitoring.
  private async bury(topic: string, body: Buffer, err: unknown): Promise<void> {
    const id = createHash('sha256').update(body).digest('hex').slice(0, 32);
    const reason = String(err).replaceAll('\0', '');
    await this.database.query(
      `INSERT INTO ${this.schema}.dead_letters (id, topic, body, reason) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
      [id, topic, body, reason],
    );
    this.log.error({ err, topic, deadLetter: id }, 'Event moved to the dead letters');
    const letter = { id, service: this.schema, topic, reason };
    await this.broker.publish({ topic: TOPICS.deadLetters.name, key: id, value: Buffer.from(JSON.stringify(letter)) });
  }
}

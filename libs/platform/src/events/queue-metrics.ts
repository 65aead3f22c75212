import type { Database } from '../database/database.ts';
import { Probe } from '../metrics/metrics.ts';
import type { Event } from './event.ts';
import type { EventConsumer } from './event-consumer.ts';

const outboxAge = new Probe('outbox_age_seconds', 'Age of the oldest event that is not yet published.', ['owner']);
const eventLag = new Probe('event_lag', "Events in Kafka that a service's replicas have yet to handle.", ['owner']);
const deadLetters = new Probe('dead_letters', 'Events that failed, and wait for an admin.', ['owner']);
const jobsWaiting = new Probe('jobs_waiting', 'Jobs that are not done yet.', ['owner']);

/** Every replica of a service reports the same figures. `countJobs` is SQL. */
export function watchQueues(database: Database, events: EventConsumer, countJobs?: string): void {
  const { schema } = database;
  const reading = (value: number | null) => (value === null ? [] : [{ labels: { owner: schema }, value }]);
  const count = (sql: string) => async () =>
    reading((await database.query<{ count: number }>(`SELECT (${sql})::integer AS count`))[0]?.count ?? null);

  outboxAge.watch(async () => {
    const [oldest] = await database.query<{ body: string }>(
      `SELECT body FROM ${schema}.outbox ORDER BY position LIMIT 1`,
    );
    return reading(oldest ? (Date.now() - Date.parse((JSON.parse(oldest.body) as Event).occurredAt)) / 1000 : 0);
  });
  eventLag.watch(async () => reading(await events.backlog()));
  deadLetters.watch(count(`SELECT count(*) FROM ${schema}.dead_letters`));
  if (countJobs) jobsWaiting.watch(count(countJobs));
}

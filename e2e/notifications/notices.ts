import { NOTICE_REQUESTED } from '@scamsieve/contracts/auth/events';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { randomUUID } from 'node:crypto';
import { eventually } from '../support/client.ts';
import { query } from '../support/postgres.ts';

export const SEAL_KEY = 'a seal key for the tests of notifications';
export const TOKEN = 'secret-token-4711';
export const CODE = '90817263';

const sealer = new Sealer([SEAL_KEY]);

export function eventOf(type, data, { key = data.userId, version = 1 } = {}) {
  const event = { id: randomUUID(), type: type.name, key, version, occurredAt: new Date(), data };
  return { id: event.id, topic: type.topic.name, key: event.key, value: Buffer.from(JSON.stringify(event)) };
}

/** What auth publishes: a code for a phone number, and a link for an address. */
export function noticeTo(to, { userId = randomUUID(), ...more } = {}) {
  const content = to.startsWith('+')
    ? { template: 'phone_code', code: CODE, validMinutes: 10 }
    : { template: 'reset_password', link: `https://checker.example/auth/reset-password#token=${TOKEN}`, validHours: 1 };
  const notice = {
    ...content,
    to,
    language: 'en',
    timeZone: 'UTC',
    expiresAt: new Date(Date.now() + 3_600_000),
    ...more,
  };
  return eventOf(NOTICE_REQUESTED, { userId, sealed: sealer.seal(JSON.stringify(notice)).toString('base64') });
}

/** An outbox is the only way into an embedded server's broker. The event leaves it once it is handled. */
export async function publishThroughOutbox(databaseUrl, event) {
  const values = [event.topic, event.key, String(event.value)];
  await query(databaseUrl, 'INSERT INTO scan.outbox (topic, key, body) VALUES ($1, $2, $3)', values);
  await eventually(async () => expect(await query(databaseUrl, 'SELECT FROM scan.outbox')).toEqual([]));
  return event;
}

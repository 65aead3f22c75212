import { TOPICS } from '@scamsieve/contracts/topics';
import { Database } from '@scamsieve/platform/database/database';
import { EventConsumer } from '@scamsieve/platform/events/event-consumer';
import { eventTables } from '@scamsieve/platform/events/event-tables';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import { randomUUID } from 'node:crypto';
import { object, string } from 'yup';
import { eventually } from '../support/client.ts';
import { ON_CLUSTER } from '../support/deployment.ts';
import { silentLog } from '../support/stores.ts';

const NOTED = { name: 'test.noted', topic: TOPICS.scanEvents, data: object({ note: string().required() }) };

export function events(stores) {
  let database, outbox, consumer, monitor;
  let failure = (note): Error | undefined => void note;
  const announced = [];

  const event = (note) => ({ key: 'one-entity', version: 1, data: { note } });
  const add = (...notes) => database.transaction((transaction) => outbox.add(transaction, NOTED, notes.map(event)));
  const publish = (body) =>
    stores.broker.publish({ topic: NOTED.topic.name, key: 'one-entity', value: Buffer.from(body) });
  const handled = async () =>
    (await database.query('SELECT note FROM lab.notes ORDER BY position')).map(({ note }) => note);
  const expectHandled = (...notes) => eventually(async () => expect(await handled()).toEqual(notes));

  beforeAll(async () => {
    database = await Database.open('lab', [eventTables('lab')], stores.settings, silentLog);
    await database.query('CREATE TABLE lab.notes (position serial, note text)');
    const handle = async ({ data: { note } }, transaction) => {
      await transaction.query('INSERT INTO lab.notes (note) VALUES ($1)', [note]);
      const error = failure(note);
      if (error) throw error;
    };
    consumer = new EventConsumer(
      [{ type: NOTED, select: async (events) => events.filter(({ data }) => data.note !== 'idle'), handle }],
      database,
      stores.broker,
      silentLog,
    );
    monitor = stores.broker.follow(
      TOPICS.deadLetters,
      'monitor',
      async (body) => void announced.push(JSON.parse(body)),
    );
    outbox = new Outbox(database, stores.broker, silentLog);
  });
  beforeEach(async () => {
    failure = () => undefined;
    await database.query('TRUNCATE lab.notes, lab.dead_letters');
  });
  afterAll(async () => {
    await Promise.all([outbox.stop(), consumer.stop(), monitor.stop()]);
    await database.close();
  });

  test('committed events arrive in order and leave the outbox; those rolled back never do', async () => {
    const rolledBack = database.transaction(async (transaction) => {
      await outbox.add(transaction, NOTED, [event('never')]);
      throw new Error('Changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('Changed my mind');
    await add('first', 'second');
    await expectHandled('first', 'second');
    await eventually(async () => expect(await database.query('SELECT 1 FROM lab.outbox')).toEqual([]));
  });

  test('an event delivered twice is handled once, and an unknown type is passed over', async () => {
    const envelope = { id: randomUUID(), type: NOTED.name, occurredAt: new Date().toISOString(), ...event('once') };
    await publish(JSON.stringify(envelope));
    await publish(JSON.stringify(envelope));
    await publish(JSON.stringify({ ...envelope, id: randomUUID(), type: 'test.from_the_future' }));
    await add('last');
    await expectHandled('once', 'last');
    expect(await consumer.deadLetters(10)).toEqual([]);
  });

  test('a failing or unreadable event becomes a dead letter, holds nothing up, and can be replayed', async () => {
    failure = (note) => (note === 'poison' ? new Error('Cannot digest') : undefined);
    await publish('not JSON \0');
    await add('poison', 'next');
    await expectHandled('next');
    const [unreadable, poison] = await consumer.deadLetters(10);
    expect([unreadable.reason, poison.reason]).toEqual([expect.stringContaining('JSON'), 'Error: Cannot digest']);
    await eventually(() => expect(announced.map(({ id }) => id)).toEqual([unreadable.id, poison.id]));

    await expect(consumer.replay(poison.id)).rejects.toThrow('Cannot digest');
    failure = () => undefined;
    await consumer.replay(poison.id);
    expect(await handled()).toEqual(['next', 'poison']);
    expect(await consumer.deadLetters(10)).toEqual([unreadable]);
  });

  test('in a flood, each event is handled once and in order, around a bad one and an unwanted one', async () => {
    failure = (note) => (note === 'poison' ? new Error('Cannot digest') : undefined);
    const notes = Array.from({ length: 130 }, (_, index) => `note ${index}`);
    await add(...notes.slice(0, 20), 'poison', 'idle', ...notes.slice(20));
    await expectHandled(...notes);
    expect(await consumer.deadLetters(10)).toHaveLength(1);
  });

  test('an outage delays an event, and does not make it a dead letter', async () => {
    let outages = ON_CLUSTER ? 5 : 1;
    failure = () => (outages-- > 0 ? unavailable() : undefined);
    await add('patient');
    await expectHandled('patient');
    expect(await consumer.deadLetters(10)).toEqual([]);
  });

  test('replicas can migrate a schema at once', async () => {
    // PGlite is one session, which one process migrates alone.
    const open = () => Database.open('race', [eventTables('race')], stores.settings, silentLog);
    const replicas = ON_CLUSTER ? await Promise.all([open(), open(), open()]) : [await open(), await open()];
    expect(await replicas[0].query('SELECT name FROM race.migrations')).toHaveLength(1);
    await Promise.all(replicas.map((replica) => replica.close()));
  });
}

import { eventually } from '../support/client.ts';
import { startEmbedded } from '../support/embedded.ts';
import { query } from '../support/postgres.ts';
import { startStores } from '../support/stores.ts';
import { noticeTo, publishThroughOutbox, SEAL_KEY } from './notices.ts';
import { startSmtpServer } from './providers.ts';

const steps = [];
const onStop = (step) => steps.unshift(step);
afterAll(async () => {
  for (const step of steps) await step();
});

test('a mail in flight at a kill is sent again, with the same Message-ID', async () => {
  const smtp = await startSmtpServer(onStop);
  const { DATABASE_URL } = (await startStores(onStop)).settings;
  const start = () => startEmbedded({ DATABASE_URL, NOTIFICATIONS_SEAL_KEYS: SEAL_KEY, ...smtp.settings });
  let server = await start();
  onStop(() => server.stop());

  smtp.hold = new Promise(() => undefined);
  const { id } = await publishThroughOutbox(DATABASE_URL, noticeTo('jo@example.org'));
  await eventually(() => expect(smtp.mails).toHaveLength(1));
  await server.stop('SIGKILL');
  smtp.hold = undefined;
  // As if the dead worker's 30 seconds had passed.
  await query(DATABASE_URL, 'UPDATE notifications.deliveries SET enqueue_at = now()');

  server = await start();
  const read = () => query(DATABASE_URL, 'SELECT status, attempts FROM notifications.deliveries');
  await eventually(async () => expect(await read()).toEqual([{ status: 'sent', attempts: 2 }]));
  expect(smtp.mails.map(({ messageId }) => messageId)).toEqual(Array(2).fill(`<${id}@checker.example>`));
}, 120_000);

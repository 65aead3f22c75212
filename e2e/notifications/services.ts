import { notificationsSettings } from '@scamsieve/notifications/settings';
import { startNotificationsService } from '@scamsieve/notifications/start';
import { startWorker } from '@scamsieve/notifications/start-worker';
import { embeddedBackends } from '@scamsieve/platform/backends';
import { readSettings } from '@scamsieve/platform/settings';
import { pino } from 'pino';
import { query } from '../support/postgres.ts';
import { startStores } from '../support/stores.ts';
import { SEAL_KEY } from './notices.ts';

/** The service and its worker, as embedded mode hosts them. The test takes the part of auth. */
export async function prepareServices(onStop) {
  const { broker, settings: database } = await startStores(onStop);
  const lines = [];
  const log = pino({ level: 'debug' }, { write: (line) => lines.push(line) });
  const backends = embeddedBackends(broker, database.DATABASE_URL, log);
  onStop(() => backends.close());

  const steps = [];
  const stop = async () => {
    for (const step of steps.splice(0)) await step();
  };
  onStop(stop);
  const sql = (text, values) => query(database.DATABASE_URL, text, values);
  return {
    broker,
    jobs: backends.jobs,
    sql,
    logs: () => lines.join(''),
    delivery: async ({ id }) => (await sql('SELECT * FROM notifications.deliveries WHERE id = $1', [id]))[0],
    async restart(given) {
      await stop();
      const environment = { NOTIFICATIONS_SEAL_KEYS: SEAL_KEY, DATABASE_URL: database.DATABASE_URL, ...given };
      const settings = readSettings(notificationsSettings, environment);
      const onRestart = (step) => steps.unshift(step);
      await startWorker(settings, backends, log, onRestart);
      await startNotificationsService(settings, backends, log, onRestart);
    },
  };
}

import { Database } from '@scamsieve/platform/database/database';
import { eventTables } from '@scamsieve/platform/events/event-tables';
import type { Log } from '@scamsieve/platform/log';
import { Deliveries1798156803000 } from './migrations/1798156803000-deliveries.ts';
import { Alerts1798200001030 } from './migrations/1798200001030-alerts.ts';
import type { NotificationsSettings } from './settings.ts';

const SCHEMA = 'notifications';
export const MIGRATIONS = [eventTables(SCHEMA), Deliveries1798156803000, Alerts1798200001030];

export function openDatabase(settings: NotificationsSettings, log: Log): Promise<Database> {
  return Database.open(SCHEMA, MIGRATIONS, settings, log);
}

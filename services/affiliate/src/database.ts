import { Database } from '@scamsieve/platform/database/database';
import { eventTables } from '@scamsieve/platform/events/event-tables';
import type { Log } from '@scamsieve/platform/log';
import { Analytics1798200003000 } from './migrations/1798200003000-analytics.ts';
import { Partners1798200003020 } from './migrations/1798200003020-partners.ts';
import type { AffiliateSettings } from './settings.ts';

const SCHEMA = 'affiliate';
export const MIGRATIONS = [eventTables(SCHEMA), Analytics1798200003000, Partners1798200003020];

export const openDatabase = (settings: AffiliateSettings, log: Log): Promise<Database> =>
  Database.open(SCHEMA, MIGRATIONS, settings, log);

import { Database } from '@scamsieve/platform/database/database';
import { eventTables } from '@scamsieve/platform/events/event-tables';
import type { Log } from '@scamsieve/platform/log';
import { Reports1798156805000 } from './migrations/1798156805000-reports.ts';
import { CampaignCountries1798200001020 } from './migrations/1798200001020-campaign-countries.ts';
import { Tickets1798200002020 } from './migrations/1798200002020-tickets.ts';
import { DeletedUsers1798200006010 } from './migrations/1798200006010-deleted-users.ts';
import type { ReportsSettings } from './settings.ts';

const SCHEMA = 'reports';
export const MIGRATIONS = [
  eventTables(SCHEMA),
  Reports1798156805000,
  CampaignCountries1798200001020,
  Tickets1798200002020,
  DeletedUsers1798200006010,
];

export const openDatabase = (settings: ReportsSettings, log: Log): Promise<Database> =>
  Database.open(SCHEMA, MIGRATIONS, settings, log);

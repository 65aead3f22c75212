import { Database } from '@scamsieve/platform/database/database';
import { eventTables } from '@scamsieve/platform/events/event-tables';
import type { Log } from '@scamsieve/platform/log';
import { Scans1798156801000 } from './migrations/1798156801000-scans.ts';
import { Lists1798156804000 } from './migrations/1798156804000-lists.ts';
import { Tallies1798156810000 } from './migrations/1798156810000-tallies.ts';
import { QuotaChanges1798156810010 } from './migrations/1798156810010-quota-changes.ts';
import { Shares1798156820000 } from './migrations/1798156820000-shares.ts';
import { ToldLow1798200001010 } from './migrations/1798200001010-told-low.ts';
import { HashPrefixes1798200004000 } from './migrations/1798200004000-hash-prefixes.ts';
import { LabelsAndOwnLists1798200005000 } from './migrations/1798200005000-labels-and-own-lists.ts';
import { Scores1798200005010 } from './migrations/1798200005010-scores.ts';
import { HandledRequests1798200006000 } from './migrations/1798200006000-handled-requests.ts';
import type { ScanSettings } from './settings.ts';

const SCHEMA = 'scan';
export const MIGRATIONS = [
  eventTables(SCHEMA),
  Scans1798156801000,
  Lists1798156804000,
  Tallies1798156810000,
  QuotaChanges1798156810010,
  Shares1798156820000,
  ToldLow1798200001010,
  HashPrefixes1798200004000,
  LabelsAndOwnLists1798200005000,
  Scores1798200005010,
  HandledRequests1798200006000,
];

export const openDatabase = (settings: ScanSettings, log: Log): Promise<Database> =>
  Database.open(SCHEMA, MIGRATIONS, settings, log);

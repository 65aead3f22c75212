import { Database, type databaseSettings } from '@scamsieve/platform/database/database';
import { sweep } from '@scamsieve/platform/database/sweep';
import { eventTables } from '@scamsieve/platform/events/event-tables';
import type { Log } from '@scamsieve/platform/log';
import type { InferType } from 'yup';
import { Accounts1798156802000 } from './migrations/1798156802000-accounts.ts';
import { Devices1798200004010 } from './migrations/1798200004010-devices.ts';
import { Billing1798156803000 } from './migrations/1798156803000-billing.ts';
import { Admin1798156810020 } from './migrations/1798156810020-admin.ts';
import { ContactChanges1798200001000 } from './migrations/1798200001000-contact-changes.ts';
import { FamilyMembers1798200002000 } from './migrations/1798200002000-family-members.ts';
import { Guardians1798200002010 } from './migrations/1798200002010-guardians.ts';
import { OperatorChanges1798200002030 } from './migrations/1798200002030-operator-changes.ts';
import { CustomerEmails1798200002040 } from './migrations/1798200002040-customer-emails.ts';
import { Referrals1798200003010 } from './migrations/1798200003010-referrals.ts';

const SCHEMA = 'auth';
export const MIGRATIONS = [
  eventTables(SCHEMA),
  Accounts1798156802000,
  Billing1798156803000,
  Devices1798200004010,
  Admin1798156810020,
  ContactChanges1798200001000,
  FamilyMembers1798200002000,
  Guardians1798200002010,
  OperatorChanges1798200002030,
  CustomerEmails1798200002040,
  Referrals1798200003010,
];
const EXPIRING_TABLES = [
  'sessions',
  'mailed_links',
  'pairing_codes',
  'attempts',
  'handled_requests',
  'factors',
  'family_invitations',
  'family_warnings',
  'family_questions',
];

export const openAuthDatabase = (settings: InferType<typeof databaseSettings>, log: Log): Promise<Database> =>
  Database.open(SCHEMA, MIGRATIONS, settings, log);

export async function deleteExpired(database: Database): Promise<void> {
  for (const table of EXPIRING_TABLES) await sweep(database, `${SCHEMA}.${table}`, 'expires_at < now()');
  await sweep(database, 'auth.referred_invoices', "user_id IS NULL AND paid_at < now() - interval '1 year'");
}

import { MIGRATIONS as affiliate } from '@scamsieve/affiliate/database';
import { MIGRATIONS as auth } from '@scamsieve/auth/database';
import type { ServiceName } from '@scamsieve/contracts/admin/upkeep';
import { MIGRATIONS as notifications } from '@scamsieve/notifications/database';
import { Database, databaseSettings, type Migration } from '@scamsieve/platform/database/database';
import { createLog } from '@scamsieve/platform/log';
import { readSettings, type Environment } from '@scamsieve/platform/settings';
import { MIGRATIONS as reports } from '@scamsieve/reports/database';
import { MIGRATIONS as scan } from '@scamsieve/scan/database';

export const SCHEMAS: Record<ServiceName, Migration[]> = { scan, auth, reports, affiliate, notifications };

/** Waits for Postgres, and applies the migrations that it lacks. */
export async function migrate(
  environment: Environment,
  schemas: Record<string, Migration[]>,
  level: string,
): Promise<void> {
  const settings = readSettings(databaseSettings, environment);
  const log = createLog(level);
  for (const [schema, migrations] of Object.entries(schemas)) {
    await (await Database.open(schema, migrations, settings, log)).close();
  }
}

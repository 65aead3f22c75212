import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../settings.ts';

export const SERVICE_SECRETS = [
  'GATEWAY_SECRET',
  'SCAN_SEAL_KEYS',
  'SCAN_HASH_KEY',
  'AUTH_SEAL_KEYS',
  'AUTH_DATA_KEYS',
  'AUTH_HASH_KEY',
  'REPORTS_SEAL_KEYS',
  'AFFILIATE_SEAL_KEYS',
  'NOTIFICATIONS_SEAL_KEYS',
];

function read(path: string): Record<string, string> {
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>) : {};
  } catch {
    throw new StartupError(
      `${path} cannot be read as JSON. Restore it from a backup, or delete it to make new secrets.`,
    );
  }
}

/** The secrets kept in a folder, in a file that only its owner can read. Those that it lacks are made and added. */
export function keepSecrets(folder: string, names = SERVICE_SECRETS): Record<string, string> {
  const path = join(folder, 'secrets.json');
  const kept = read(path);
  const missing = names.filter((name) => !kept[name]);
  if (missing.length > 0) {
    for (const name of missing) kept[name] = randomBytes(32).toString('base64url');
    writeFileSync(`${path}.new`, `${JSON.stringify(kept, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  return kept;
}

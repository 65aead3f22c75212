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

const FILE = 'secrets.json';

export const newSecret = (): string => randomBytes(32).toString('base64url');

export function readSecrets(folder: string): Record<string, string> {
  const path = join(folder, FILE);
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>) : {};
  } catch {
    throw new StartupError(
      `${path} cannot be read as JSON. Restore it from a backup, or delete it to make new secrets.`,
    );
  }
}

/** Only its owner can read the file. */
export function writeSecrets(folder: string, secrets: Record<string, string>): void {
  const path = join(folder, FILE);
  writeFileSync(`${path}.new`, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

/** The secrets kept in a folder. Those that it lacks are made and added. */
export function keepSecrets(folder: string, names = SERVICE_SECRETS): Record<string, string> {
  const kept = readSecrets(folder);
  const missing = names.filter((name) => !kept[name]);
  for (const name of missing) kept[name] = newSecret();
  if (missing.length > 0) writeSecrets(folder, kept);
  return kept;
}

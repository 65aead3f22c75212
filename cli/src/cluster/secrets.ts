import { newSecret, readSecrets, SERVICE_SECRETS } from '@scamsieve/platform/secrets/secrets-file';
import { fillSecretsFolder } from '@scamsieve/platform/secrets/secrets-folder';
import { dataDirSettings, readSettings, StartupError } from '@scamsieve/platform/settings';

export interface SecretsOptions {
  new?: boolean;
  used?: boolean;
  into?: string;
}

const asSettings = (secrets: [string, string][]): string => secrets.map((pair) => pair.join('=')).join('\n');

export function showSecrets(options: SecretsOptions): string {
  if (options.into) {
    fillSecretsFolder(options.into, [...SERVICE_SECRETS, 'PGPASSWORD']);
    return `Every secret is in ${options.into}.`;
  }
  if (options.new) return asSettings(SERVICE_SECRETS.map((name) => [name, newSecret()]));
  if (options.used) {
    const given = SERVICE_SECRETS.filter((name) => process.env[name]);
    if (given.length === 0) throw new StartupError('Neither the environment nor SECRETS_DIR holds a secret.');
    return asSettings(given.map((name) => [name, process.env[name] ?? '']));
  }
  const { DATA_DIR } = readSettings(dataDirSettings, process.env);
  const kept = Object.entries(readSecrets(DATA_DIR));
  if (kept.length === 0) throw new StartupError(`DATA_DIR ${DATA_DIR} holds no secrets. Use --new to make some.`);
  return asSettings(kept);
}

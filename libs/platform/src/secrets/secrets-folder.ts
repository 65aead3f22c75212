import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError, type Environment } from '../settings.ts';
import { newSecret } from './secrets-file.ts';

const SETTING_NAME = /^[A-Z][A-Z\d_]*$/u;

/** Settings kept as one file each, named as the setting, which is how containers are given secrets. */
export function readSecretsFolder(folder: string): Environment {
  try {
    const names = readdirSync(folder).filter((name) => SETTING_NAME.test(name));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8').trim()]));
  } catch (error) {
    throw new StartupError(`Cannot read SECRETS_DIR: ${(error as Error).message}.`);
  }
}

/** Makes the secrets that the folder lacks. */
export function fillSecretsFolder(folder: string, names: string[]): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const path of names.map((name) => join(folder, name)).filter((path) => !existsSync(path))) {
    writeFileSync(`${path}.new`, newSecret(), { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
}

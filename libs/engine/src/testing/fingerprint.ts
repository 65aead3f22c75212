import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';

const ROOT = new URL('../../../../', import.meta.url);
export const STAMP_FILE = new URL('../rules-fingerprint.ts', import.meta.url);

const ENGINE = 'libs/engine/src/';
const CONTRACT_FILES = ['languages.ts', 'scan/content.ts', 'scan/vocabulary.ts'].map(
  (name) => `libs/contracts/src/${name}`,
);
const NOT_RULES = /\.test\.ts$|(^|\/)testing\/|^rules-fingerprint\.ts$/;

const read = (path: string): string => readFileSync(new URL(path, ROOT), 'utf8').replaceAll('\r\n', '\n');

/** The libraries carry data of their own, such as public suffixes and number ranges. */
function dependencyVersions(): string[] {
  const { dependencies } = JSON.parse(read('libs/engine/package.json')) as { dependencies: object };
  const { packages } = JSON.parse(read('package-lock.json')) as { packages: Record<string, { version?: string }> };
  return Object.keys(dependencies).map((name) => {
    const installed = packages[`libs/engine/node_modules/${name}`] ?? packages[`node_modules/${name}`];
    return `${name}@${installed?.version ?? 'workspace'}`;
  });
}

/** A digest of everything that can change a verdict, other than the model files. */
export function fingerprintSources(): string {
  const engineFiles = readdirSync(new URL(ENGINE, ROOT), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.(ts|json)$/.test(path) && !NOT_RULES.test(path))
    .map((path) => ENGINE + path);
  const hash = createHash('sha256').update(dependencyVersions().join());
  for (const path of [...engineFiles, ...CONTRACT_FILES].sort()) hash.update(`\0${path}\0${read(path)}`);
  return hash.digest('hex').slice(0, 12);
}

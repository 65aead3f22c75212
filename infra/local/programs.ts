import { StartupError } from '@scamsieve/platform/settings';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inRepository } from './run.ts';

const PROGRAMS = {
  java: { what: 'Java 17 or later, for Kafka', apt: 'default-jre-headless', brew: 'openjdk' },
  mvn: { what: 'Maven, to download Kafka once', apt: 'maven', brew: 'maven' },
  initdb: { what: 'Postgres 15 or later', apt: 'postgresql', brew: 'postgresql' },
  'redis-server': { what: 'Redis', apt: 'redis-server', brew: 'redis' },
  nginx: { what: 'nginx, to balance the gateways', apt: 'nginx-light', brew: 'nginx' },
  mailpit: { what: 'Mailpit, a mail server for tests', apt: undefined, brew: 'mailpit' },
};

export type Program = keyof typeof PROGRAMS;

/** Debian keeps Postgres's server programs, and nginx, off an ordinary user's PATH. */
function searchPath(): string[] {
  const postgres = '/usr/lib/postgresql';
  const versions = existsSync(postgres) ? readdirSync(postgres).sort((a, b) => Number(b) - Number(a)) : [];
  const onPath = process.env.PATH?.split(delimiter) ?? [];
  return [
    ...versions.map((version) => join(postgres, version, 'bin')),
    ...onPath,
    '/usr/sbin',
    inRepository('.cache/tools/bin'),
  ];
}

function locate(program: Program): string | undefined {
  return searchPath()
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** Names everything that is missing, and how to install it. */
export function requirePrograms(programs: Program[]): void {
  const missing = programs.filter((program) => !locate(program)).map((program) => PROGRAMS[program]);
  if (missing.length === 0) return;
  const inDebian = missing.flatMap(({ apt }) => apt ?? []);
  throw new StartupError(
    [
      'The cluster needs programs that are not installed:',
      ...missing.map(({ what }) => `  - ${what}`),
      ...(inDebian.length > 0 ? [`Debian or Ubuntu: sudo apt-get install ${inDebian.join(' ')}`] : []),
      ...(inDebian.length < missing.length ? ['Mailpit:          micromamba install -c conda-forge mailpit'] : []),
      `macOS:            brew install ${missing.map(({ brew }) => brew).join(' ')}`,
    ].join('\n'),
  );
}

export function pathOf(program: Program): string {
  return locate(program) ?? program;
}

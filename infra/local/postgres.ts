import { createHash } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { chown, copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Certificate } from './certificate.ts';
import { freePort, LOOPBACK } from './ports.ts';
import { pathOf } from './programs.ts';
import { run } from './run.ts';
import type { Launch } from './server-process.ts';

const USER = 'scamsieve';
/** Under the plain C locale, searches would ignore the case of ASCII letters alone. */
const LETTERS = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

function isOpenToOthers(folder: string): boolean {
  return (statSync(folder).mode & 0o001) !== 0 && (dirname(folder) === folder || isOpenToOthers(dirname(folder)));
}

/** Postgres refuses to run as root. It then runs as another user, whose data must lie where that user can reach. */
async function placeFor(folder: string): Promise<{ home: string; owner?: { uid: number; gid: number } }> {
  const home = join(folder, 'postgres');
  if (process.getuid?.() !== 0) return { home };
  const idOf = (flag: string) => run('id', [flag, 'postgres']).catch(() => run('id', [flag, 'nobody']));
  const owner = { uid: Number(await idOf('-u')), gid: Number(await idOf('-g')) };
  if (existsSync(home) || isOpenToOthers(realpathSync(folder))) return { home, owner };
  const elsewhere = `/var/tmp/scamsieve-postgres-${createHash('sha256').update(folder).digest('hex').slice(0, 8)}`;
  console.error(`Only root can enter ${folder}, so Postgres keeps its data in ${elsewhere}.`);
  return { home: elsewhere, owner };
}

export const postgresUrl = (port: number, password: string, tls?: Certificate): string =>
  `postgres://${USER}:${password}@${LOOPBACK}:${port}/postgres${tls ? '?sslmode=verify-full' : ''}`;

/** Durability is left at Postgres's defaults: every commit is flushed to disk. */
export async function preparePostgres(folder: string, password: string, tls?: Certificate): Promise<Launch> {
  const bin = dirname(realpathSync(pathOf('initdb')));
  const { home, owner } = await placeFor(folder);
  const data = join(home, 'data');
  const options = { ...owner, cwd: home };
  if (!existsSync(join(data, 'PG_VERSION'))) {
    const passwordFile = join(home, 'password');
    await mkdir(home, { recursive: true, mode: 0o700 });
    await writeFile(passwordFile, password);
    if (owner) await chown(home, owner.uid, owner.gid);
    const auth = ['--username', USER, '--pwfile', passwordFile, '--auth', 'scram-sha-256'];
    await run(
      join(bin, 'initdb'),
      ['--pgdata', data, '--encoding', 'UTF8', '--no-locale', '--lc-ctype', LETTERS, ...auth],
      options,
    );
    await rm(passwordFile);
  }
  if (tls) {
    for (const [from, to] of [
      [tls.cert, join(data, 'server.crt')],
      [tls.key, join(data, 'server.key')],
    ] as const) {
      await copyFile(from, to);
      if (owner) await chown(to, owner.uid, owner.gid);
    }
    await writeFile(join(data, 'pg_hba.conf'), 'hostssl all all all scram-sha-256\n');
  }
  const port = await freePort();
  const address = ['-h', LOOPBACK, '-p', String(port)];
  return {
    name: 'postgres',
    port,
    command: join(bin, 'postgres'),
    args: ['-D', data, ...address, '-k', '', ...(tls ? ['-l'] : [])],
    options,
    // On SIGTERM it would wait for every client to leave.
    stopSignal: 'SIGINT',
    isReady: () => run(join(bin, 'pg_isready'), [...address, '-U', USER, '-d', 'postgres']).then(() => true),
  };
}

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Certificate } from './certificate.ts';
import { freePort, isListening, LOOPBACK } from './ports.ts';
import { pathOf } from './programs.ts';
import type { Launch } from './server-process.ts';

const ROLES = {
  // Verdicts and rate limits can be lost, so the oldest make room.
  'redis-cache': ['maxmemory 128mb', 'maxmemory-policy allkeys-lru'],
  // Jobs cannot.
  'redis-jobs': ['maxmemory-policy noeviction', 'appendonly yes'],
};

export const redisUrl = (port: number, password: string, tls?: Certificate): string =>
  `${tls ? 'rediss' : 'redis'}://:${password}@${LOOPBACK}:${port}`;

export async function prepareRedis(
  name: keyof typeof ROLES,
  folder: string,
  password: string,
  tls?: Certificate,
): Promise<Launch> {
  const port = await freePort();
  const cwd = join(folder, name);
  const file = join(cwd, 'redis.conf');
  await mkdir(cwd, { recursive: true, mode: 0o700 });
  const listening = tls
    ? ['port 0', `tls-port ${port}`, `tls-cert-file "${tls.cert}"`, `tls-key-file "${tls.key}"`, 'tls-auth-clients no']
    : [`port ${port}`];
  await writeFile(
    file,
    [`bind ${LOOPBACK}`, ...listening, `requirepass ${password}`, 'save ""', ...ROLES[name]].join('\n'),
  );
  return {
    name,
    port,
    command: pathOf('redis-server'),
    args: [file],
    options: { cwd },
    isReady: () => isListening(port),
  };
}

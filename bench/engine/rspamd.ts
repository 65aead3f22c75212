import { spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort, isListening, LOOPBACK } from '../../infra/local/ports.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';
import { childrenOf, cpuSeconds } from '../processes.ts';

const CONFIG = fileURLToPath(new URL('rspamd.conf', import.meta.url));

export interface Rspamd {
  /** Resolves once the text has been scored, and rejects otherwise. */
  scan(text: string): Promise<void>;
  /** Processor time that the worker has used so far. */
  cpuSeconds(): number;
}

export const rspamdVersion = (): string | undefined =>
  /\d[\d.]+/.exec(spawnSync('rspamd', ['--version'], { encoding: 'utf8' }).stdout ?? '')?.[0];

// Complete headers, so that rspamd spends no time on complaints that have nothing to do with the text.
const asMail = (text: string): string =>
  [
    'From: <sender@example.com>',
    'To: <reader@example.org>',
    'Subject: Message',
    `Date: ${new Date().toUTCString()}`,
    'Message-ID: <1@example.com>',
    'MIME-Version: 1.0',
    'Content-Type: text/plain; charset=utf-8',
    'Content-Transfer-Encoding: 8bit',
    '',
    text,
  ].join('\r\n');

async function check(port: number, text: string): Promise<void> {
  const sent = request({ host: LOOPBACK, port, path: '/checkv2', method: 'POST', agent: false }).end(asMail(text));
  const [response] = (await once(sent, 'response')) as [NodeJS.ReadableStream];
  const answer = (await json(response)) as { score?: number; is_skipped?: boolean };
  if (answer.score === undefined || answer.is_skipped) throw new Error(`rspamd answered ${JSON.stringify(answer)}`);
}

function childNamed(parent: number | undefined, name: string): string {
  const child = childrenOf(parent).find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(name));
  if (!child) throw new Error(`rspamd has no ${name} process.`);
  return child;
}

const cpuClock = (pid: string) => (): number => cpuSeconds(pid);

/** rspamd is slower until its helper has compiled the rules for Hyperscan, so wait for that to go quiet. */
async function waitForHyperscan(server: ServerProcess, folder: string): Promise<void> {
  const helperClock = cpuClock(childNamed(server.pid, 'hs_helper'));
  for (let before = -1; helperClock() > before; await sleep(5000)) before = helperClock();
  if (!readdirSync(folder).some((name) => name.endsWith('.hs'))) throw new Error('rspamd did not compile its rules.');
}

/** Runs one rspamd worker on loopback, with nothing that uses the network, for as long as `work` takes. Linux only. */
export async function withRspamd<Result>(work: (rspamd: Rspamd) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'scamsieve-rspamd-'));
  const resolver = createSocket('udp4').bind(0, LOOPBACK);
  await once(resolver, 'listening');
  let queries = 0;
  resolver.on('message', () => queries++);

  const port = await freePort();
  const variables = {
    DBDIR: folder,
    RUNDIR: folder,
    LOCAL_CONFDIR: folder,
    LISTEN: `${LOOPBACK}:${port}`,
    RESOLVER: `${LOOPBACK}:${resolver.address().port}`,
  };
  const args = [
    '--no-fork',
    '--insecure',
    '-c',
    CONFIG,
    ...Object.entries(variables).map((pair) => `--var=${pair.join('=')}`),
  ];
  const server = new ServerProcess(
    { name: 'rspamd', port, command: 'rspamd', args, isReady: () => isListening(port) },
    folder,
  );
  try {
    await server.start();
    await check(port, 'Hello');
    await waitForHyperscan(server, folder);
    const result = await work({
      scan: (text) => check(port, text),
      cpuSeconds: cpuClock(childNamed(server.pid, 'normal')),
    });
    if (queries > 0) throw new Error(`rspamd made ${queries} DNS queries, so it was not measured offline.`);
    return result;
  } finally {
    await server.stop();
    resolver.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

import type { DeviceStatus, PairedDevice } from '@scamsieve/contracts/devices/devices';
import { Fault } from '../messages.ts';
import { serverOriginOf } from '../policy/addresses.ts';
import { forgetAnswers } from './lists.ts';
import { updatePrefixes } from './prefixes.ts';
import { call } from './server.ts';
import { connection, type Connection } from './stored.ts';
import { lookAtAllTabs } from './tabs.ts';

let turn: Promise<unknown> = Promise.resolve();

async function askServer(): Promise<void> {
  const before = await connection.read();
  if (!before?.token) return;
  const { server, token } = before;
  const after = await call<DeviceStatus>(server, 'GET /api/device', { token }).then(
    ({ protection }): Connection => ({ server, token, protection: protection ?? before.protection }),
    (error: unknown): Connection => {
      if (error instanceof Fault && error.text === 'removed') return { server, protection: 'removed' };
      throw error;
    },
  );
  await connection.change((now) => (now?.token === token ? after : now));
  if (after.protection === 'on') await updatePrefixes(server, token);
  if (after.protection !== before.protection) await lookAtAllTabs();
}

/** Brings the plan and the lists up to date. If the server is down, both stay as they were. */
export function refresh(): Promise<void> {
  const done = turn.then(askServer);
  turn = done.catch(() => undefined);
  return done;
}

export async function connect({ address, code }: { address: string; code: string }): Promise<void> {
  const server = serverOriginOf(address);
  if (!server) throw new Fault('badAddress');
  if (code.trim() === '') {
    const offers = await call<{ items?: unknown } | null>(server, 'GET /api/extension');
    if (!offers?.items) throw new Fault('unreachable');
    await connection.change(() => ({ server, protection: 'unpaired' }));
  } else {
    const paired = await call<PairedDevice | null>(server, 'POST /api/device', { body: { code } });
    if (!paired?.token) throw new Fault('unreachable');
    await connection.change(() => ({ server, token: paired.token, protection: paired.protection }));
  }
  await forgetAnswers();
  // It is paired even if the lists must wait.
  await refresh().catch(() => undefined);
  await lookAtAllTabs();
}

/** If the server is down, the device stays in the profile, where it can be removed. */
export async function disconnect(): Promise<void> {
  const { server = '', token } = (await connection.read()) ?? {};
  await connection.change(() => null);
  await Promise.all([forgetAnswers(), lookAtAllTabs()]);
  if (token) await call(server, 'DELETE /api/device', { token }).catch(() => undefined);
}

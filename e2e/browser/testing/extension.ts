import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium } from './chromium.ts';

export const EXTENSION = fileURLToPath(new URL('../../../extension/dist/chromium', import.meta.url));

/** Chromium names an unpacked extension after its folder. */
export const idOf = (folder: string) =>
  [...createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 32)]
    .map((digit) => 'abcdefghijklmnop'[parseInt(digit, 16)])
    .join('');

export async function listen(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}`, stop: () => server.close().closeAllConnections() };
}

/** Stands before the server: it writes down each request in full, and can play dead. */
export async function startRecorder(target: string) {
  const state = { requests: [] as string[], isDown: false };
  const front = await listen(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = await buffer(incoming);
    state.requests.push(`${method} ${url} ${JSON.stringify(headers)} ${body}`);
    if (state.isDown) return void incoming.socket.destroy();
    request(target + url, { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
    )
      .on('error', () => incoming.socket.destroy())
      .end(body);
  });
  return Object.assign(state, front);
}

/** `hosts` lead to the local `port`, and no other name leads anywhere. */
export async function launchWith(extensions: string[], hosts: string[], port: number, language = 'en_GB') {
  const profile = mkdtempSync(join(tmpdir(), 'scamsieve-profile-'));
  // No test can answer the browser's own prompt, which is not shown for permissions that were once granted.
  const granted = { runtime_granted_permissions: { api: ['management', 'downloads', 'privacy'] } };
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ extensions: { settings: { [idOf(EXTENSION)]: granted } } }),
  );
  const rules = [...hosts.map((host) => `MAP ${host} 127.0.0.1:${port}`), 'MAP * ~NOTFOUND', 'EXCLUDE 127.0.0.1'];
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--disable-extensions'],
    env: { ...process.env, LANGUAGE: language },
    reducedMotion: 'reduce',
    args: [
      ...CHROMIUM_ARGS,
      '--no-proxy-server',
      `--host-resolver-rules=${rules.join(', ')}`,
      ...(extensions.length > 0 ? [`--load-extension=${extensions.join()}`] : []),
    ],
  });
  context.setDefaultTimeout(20_000);
  return {
    context,
    async stop() {
      await context.close();
      rmSync(profile, { recursive: true, force: true });
    },
  };
}

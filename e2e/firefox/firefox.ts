// Drives Firefox by Marionette, its own protocol, which also reaches the browser's menus and prompts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../support/client.ts';

export const PATIENCE_MS = 40_000;

/** Each message is its length in bytes, a colon, and JSON. */
async function marionetteAt(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'data');
  const waiting = [];
  let unread = Buffer.alloc(0);
  socket.on('data', (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    const start = unread.indexOf(':') + 1;
    const end = start + parseInt(unread.toString('latin1', 0, start));
    if (!(unread.length >= end)) return;
    const [, id, error, result] = JSON.parse(unread.toString('utf8', start, end));
    unread = unread.subarray(end);
    if (error) waiting[id].reject(new Error(`${error.error}: ${error.message}`));
    else waiting[id].resolve(result && 'value' in result ? result.value : result);
  });
  socket.on('error', (error) => waiting.at(-1)?.reject(error));
  // One command at a time.
  return (command: string, parameters = {}) =>
    new Promise((resolve, reject) => {
      const message = JSON.stringify([0, waiting.push({ resolve, reject }) - 1, command, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
    });
}

/** Every host but this machine is reached through the proxy at `port`, Firefox's own services included. */
export async function launchFirefox(port: number) {
  const profile = mkdtempSync(join(tmpdir(), 'scamsieve-firefox-'));
  const preferences = {
    'marionette.port': 0,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.forceResolve': '127.0.0.1',
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'dom.security.https_first': false,
    'dom.push.connection.enabled': false,
    'security.notification_enable_delay': 0,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--marionette', '--remote-allow-system-access', '--no-remote', '--profile', profile];
  const env = { ...process.env, HOME: profile };
  const child = spawn(process.env.FIREFOX_PATH ?? 'firefox-esr', args, { env, stdio: 'ignore' });
  await once(child, 'spawn').catch(() => {
    throw new Error('These tests need Firefox: install it (apt install firefox-esr) or set FIREFOX_PATH.');
  });
  const readPort = async () => marionetteAt(Number(readFileSync(join(profile, 'MarionetteActivePort'), 'utf8')));
  const send = await eventually(readPort, 3 * PATIENCE_MS);
  await send('WebDriver:NewSession', { pageLoadStrategy: 'none' });

  const run = (script: string) => send('WebDriver:ExecuteScript', { script, args: [] });
  async function find(value: string) {
    const element = await eventually(() => send('WebDriver:FindElement', { using: 'xpath', value }), PATIENCE_MS);
    return Object.values(element)[0];
  }

  return {
    send,
    run,
    find,
    open: (url: string) => send('WebDriver:Navigate', { url }),
    shows: (text: string) => find(`//body[contains(., "${text}")]`),
    type: async (path: string, text: string) => send('WebDriver:ElementSendKeys', { id: await find(path), text }),
    press: async (name: string) =>
      send('WebDriver:ElementClick', { id: await find(`//button[normalize-space() = "${name}" and not(@disabled)]`) }),
    /** Runs a script in the browser's own window, until it no longer throws. */
    async inBrowser(script: string) {
      await send('Marionette:SetContext', { value: 'chrome' });
      return eventually(() => run(script), PATIENCE_MS).finally(() =>
        send('Marionette:SetContext', { value: 'content' }),
      );
    },
    /** Turns to the tab or window whose address holds `part`. */
    turnTo: (part: string) =>
      eventually(async () => {
        for (const handle of await send('WebDriver:GetWindowHandles')) {
          await send('WebDriver:SwitchToWindow', { handle, focus: false });
          if ((await send('WebDriver:GetCurrentURL')).includes(part))
            return send('WebDriver:SwitchToWindow', { handle });
        }
        throw new Error(`No tab shows ${part}.`);
      }, PATIENCE_MS),
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

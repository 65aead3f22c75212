import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../cli/bin/scamsieve.js', import.meta.url));

/** Runs the built `scamsieve serve`, on a free port and in a new folder unless the settings name them. */
export async function startEmbedded(settings: Record<string, string> = {}) {
  const dataDir = settings.DATA_DIR ?? mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
  const env = { PATH: process.env.PATH, PORT: '0', DATA_DIR: dataDir, ...settings };
  const child = spawn(process.execPath, [CLI, 'serve'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close').then(([code]) => {
    if (!settings.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    return code;
  });
  let logs = '';
  let errors = '';
  child.stdout.on('data', (text) => (logs += text));

  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => {
      const address = /ready at (\S+)\n/.exec((errors += text))?.[1];
      if (address) resolve(address);
    });
    void exited.then((code) => reject(new Error(`The server exited with ${code}: ${errors}`)));
  });
  return {
    url,
    dataDir,
    logs: () => logs,
    /** Resolves with the exit code. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

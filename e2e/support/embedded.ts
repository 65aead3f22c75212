import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../cli/bin/scamsieve.js', import.meta.url));

const MAKE_DATABASE =
  "import('@electric-sql/pglite').then(async ({ PGlite }) => (await PGlite.create(process.argv[1])).close())";
/** Optimising Postgres's WebAssembly takes longer than a test's queries do. */
const QUICK_START = '--wasm-tiering-budget=1000000000';

/** A data folder with an empty database. Making one takes seconds, so it is copied from the first. */
export function newDataDir() {
  const empty = fileURLToPath(new URL('../../node_modules/@electric-sql/pglite/.cache/empty', import.meta.url));
  if (!existsSync(empty)) {
    mkdirSync(dirname(empty), { recursive: true });
    const draft = mkdtempSync(empty);
    execFileSync(process.execPath, [QUICK_START, '--eval', MAKE_DATABASE, draft]);
    try {
      renameSync(draft, empty);
    } catch {
      // Another test file was first.
      rmSync(draft, { recursive: true });
    }
  }
  const dataDir = mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
  cpSync(empty, join(dataDir, 'pglite'), { recursive: true });
  return dataDir;
}

/** Runs the built `scamsieve serve`, on a free port and in a new folder unless the settings name them. */
export async function startEmbedded(settings: Record<string, string> = {}) {
  const dataDir = settings.DATA_DIR ?? newDataDir();
  const env = { PATH: process.env.PATH, PORT: '0', DATA_DIR: dataDir, ...settings };
  const child = spawn(process.execPath, [QUICK_START, CLI, 'serve'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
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

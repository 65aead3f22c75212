import { execFile } from 'node:child_process';
import { CLI } from './embedded.ts';

/** Runs the built `scamsieve`. */
export function scamsieve(settings: Record<string, string>, args: string[], input = '') {
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    const env = { PATH: process.env.PATH, ...settings };
    const child = execFile(process.execPath, [CLI, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
    child.stdin.end(input);
  });
}

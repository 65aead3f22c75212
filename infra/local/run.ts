import { StartupError } from '@scamsieve/platform/settings';
import { execFile, type ExecFileOptions } from 'node:child_process';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside this repository. */
export const inRepository = (path: string): string => join(fileURLToPath(new URL('../..', import.meta.url)), path);

/** Runs a program to its end, and shows its output only when it fails. */
export function run(command: string, args: string[], options: ExecFileOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { ...options, encoding: 'utf8' }, (error, stdout, stderr) => {
      if (error) reject(new StartupError(`${basename(command)} failed:\n${stdout + stderr || error.message}`));
      else resolve(stdout);
    });
  });
}

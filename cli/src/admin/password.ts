import prompt from '@inquirer/password';
import { StartupError } from '@scamsieve/platform/settings';
import { text } from 'node:stream/consumers';

/** From the terminal, or else the first line of standard input. Never from an argument, which others can see. */
export async function readPassword(email: string): Promise<string> {
  if (!process.stdin.isTTY) {
    const [line] = (await text(process.stdin)).split(/\r?\n/u, 1);
    if (line) return line;
    throw new StartupError(`${email} needs a password: run this in a terminal, or give it on standard input.`);
  }
  const ask = (message: string): Promise<string> =>
    prompt({ message }).catch(() => Promise.reject(new StartupError('Nothing was changed.')));
  const password = await ask(`Password for ${email}:`);
  if (password !== (await ask('Once more:'))) throw new StartupError('Passwords do not match');
  return password;
}

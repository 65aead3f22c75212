import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { freePort, isListening, LOOPBACK } from '../../infra/local/ports.ts';
import { inRepository } from '../../infra/local/run.ts';
import { ServerProcess } from '../../infra/local/server-process.ts';
import { RAISED_LIMITS } from '../../infra/local/temporary-cluster.ts';

const CLI = inRepository('cli/bin/scamsieve.js');
const ADMIN = { email: 'admin@example.org', password: 'tidal lantern okra 47' };

export interface Site {
  server: ServerProcess;
  /** Returns a function that asks as an admin. */
  signIn(): Promise<(path: string) => Promise<Response>>;
}

/** Every service in one process, on the given database. */
export async function prepareSite(name: string, databaseUrl: string, folder: string): Promise<Site> {
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const env = { ...RAISED_LIMITS, PORT: String(port), DATABASE_URL: databaseUrl, DATA_DIR: join(folder, name) };
  const launch = { name, port, command: process.execPath, args: [CLI, 'serve'], options: { env } };
  return {
    server: new ServerProcess({ ...launch, isReady: () => isListening(port) }, folder),
    async signIn() {
      execFileSync(process.execPath, [CLI, 'admin', 'create', ADMIN.email], {
        env,
        input: ADMIN.password,
        stdio: 'pipe',
      });
      const { headers } = await fetch(`${url}/api/auth/login`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(ADMIN),
      });
      const cookie = headers
        .getSetCookie()
        .map((line) => line.split(';')[0])
        .join('; ');
      return async (path) => {
        const response = await fetch(url + path, { headers: { cookie } });
        if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
        return response;
      };
    },
  };
}

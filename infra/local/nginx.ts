import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isListening, LOOPBACK } from './ports.ts';
import { pathOf } from './programs.ts';
import { inRepository } from './run.ts';
import type { Launch } from './server-process.ts';

export async function prepareNginx(folder: string, port: number, gatewayPorts: number[]): Promise<Launch> {
  const prefix = join(folder, 'nginx');
  const file = join(prefix, 'nginx.conf');
  const servers = gatewayPorts.map((gateway) => `server ${LOOPBACK}:${gateway} fail_timeout=1s;`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  await mkdir(prefix, { recursive: true });
  await writeFile(
    file,
    `daemon off;
     pid nginx.pid;
     events { worker_connections 4096; }
     http {
       access_log off;
       ${scratch.join(' ')}
       upstream scamsieve_gateways { ${servers.join(' ')} keepalive 256; }
       server {
         listen ${LOOPBACK}:${port};
         include "${inRepository('infra/nginx/gateways.conf')}";
       }
     }`,
  );
  const args = ['-p', prefix, '-c', file, '-e', 'stderr'];
  return { name: 'nginx', port, command: pathOf('nginx'), args, isReady: () => isListening(port) };
}

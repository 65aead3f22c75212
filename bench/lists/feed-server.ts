import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Readable } from 'node:stream';
import { LOOPBACK } from '../../infra/local/ports.ts';

const LINES_A_CHUNK = 5000;
const ENDINGS = ['com', 'net', 'top', 'xyz', 'pages.dev'];

/** Made-up entries in no order: mostly hosts, with some pages and numbers. */
function entry(serial: number): string {
  const name = (Math.imul(serial, 0x9e3779b1) >>> 0).toString(36);
  if (serial % 20 === 0) return `+1303${2_000_000 + serial}`;
  return `${name}-listed.${ENDINGS[serial % ENDINGS.length]}${serial % 4 === 1 ? `/account/${name}` : ''}`;
}

function* chunksOf(entries: number): Generator<string> {
  for (let from = 0; from < entries; from += LINES_A_CHUNK) {
    const length = Math.min(LINES_A_CHUNK, entries - from);
    yield Array.from({ length }, (_, index) => `${entry(from + index)}\n`).join('');
  }
}

export async function serveFeed(entries: number): Promise<Server> {
  const server = createServer((_request, response) => Readable.from(chunksOf(entries)).pipe(response));
  await once(server.listen(0, LOOPBACK), 'listening');
  return server;
}

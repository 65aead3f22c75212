import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { WORKER_POLICY } from './security-headers.ts';

const ROOT = fileURLToPath(new URL('../../../../frontend/dist', import.meta.url));

/** Addresses that are not the API's and do not name a file belong to the app's router. */
const isPage = (path: string): boolean => !/^api(?:\/|$)|\.\w+$/u.test(path);

export const readAppPage = (): Promise<string> => readFile(`${ROOT}/index.html`, 'utf8');

/** Serves the built frontend. Files under assets/ have their hash in their name, and never change. */
export async function serveWebApp(server: FastifyInstance): Promise<void> {
  await server.register(fastifyStatic, {
    root: ROOT,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
  });
  server.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (/\.\.|\p{Cc}/u.test(path)) return reply.callNotFound();
    if (isPage(path)) return reply.header('cache-control', 'no-cache').sendFile('index.html');
    if (/^assets\/.*worker[^/]*\.js$/u.test(path)) reply.header('content-security-policy', WORKER_POLICY);
    return reply
      .header('cache-control', path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache')
      .sendFile(path);
  });
}

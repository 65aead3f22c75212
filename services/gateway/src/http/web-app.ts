import fastifyStatic from '@fastify/static';
import { SHARE_ACTION, SHARE_LANDING } from '@scamsieve/contracts/site/share-target';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { WEB_ROOT, type BuiltSite } from '../site/built-site.ts';
import { WORKER_POLICY } from './security-headers.ts';

/** Addresses that are not the API's and do not name a file belong to the app's router. */
const isPage = (path: string): boolean => !/^api(?:\/|$)|\.\w+$/u.test(path);

async function sendPage(site: BuiltSite, path: string, request: FastifyRequest, reply: FastifyReply): Promise<string> {
  const { status, html } = (await site.pages()).render(`/${path}`, site.visit(request));
  reply.code(status).type('text/html; charset=utf-8').header('cache-control', 'no-cache');
  return html;
}

/** A share comes here only when the service worker is gone. It is not read, and the page asks for it to be pasted. */
async function turnShareAway(_request: FastifyRequest, reply: FastifyReply): Promise<void> {
  await reply.redirect(SHARE_LANDING, 303);
}

/** Serves the built frontend. Files under assets/ have their hash in their name, and never change. */
export async function serveWebApp(server: FastifyInstance, site: BuiltSite): Promise<void> {
  await server.register(fastifyStatic, {
    root: WEB_ROOT,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
  });
  server.post(SHARE_ACTION, { onRequest: turnShareAway }, turnShareAway);
  server.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (/\.\.|\p{Cc}/u.test(path)) return reply.callNotFound();
    if (isPage(path)) return sendPage(site, path, request, reply);
    if (/^assets\/.*worker[^/]*\.js$/u.test(path)) reply.header('content-security-policy', WORKER_POLICY);
    return reply
      .header('cache-control', path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache')
      .sendFile(path);
  });
}

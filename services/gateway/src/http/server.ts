import fastifyCookie from '@fastify/cookie';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { Log } from '@scamsieve/platform/log';
import { timings } from '@scamsieve/platform/metrics/metrics';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { acceptOneClick } from '../alerts/one-click.ts';
import { acceptUploads } from '../lists/uploads.ts';
import { isServedOverHttps, type GatewaySettings } from '../settings.ts';
import type { BuiltSite } from '../site/built-site.ts';
import type { Draining } from './draining.ts';
import { acceptJsonOnly } from './json-body.ts';
import { MAX_BODY_BYTES, refusal, refuseConnection, sendProblem } from './problems.ts';
import { securityHeaders } from './security-headers.ts';
import { serveWebApp } from './web-app.ts';

const answered = timings('http_request', 'Time that the gateway took to answer.', ['method', 'route', 'status']);

/** The caller's id when it is a plain token, so that a balancer's logs and ours can be joined. */
function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{8,64}$/u.test(given) ? given : randomUUID();
}

export async function createHttpServer(
  settings: GatewaySettings,
  draining: Draining,
  site: BuiltSite,
  log: Log,
): Promise<FastifyAdapter> {
  const headers = securityHeaders(isServedOverHttps(settings));
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30_000,
    trustProxy: settings.TRUSTED_PROXIES ?? false,
    genReqId: requestId,
    return503OnClosing: false,
    clientErrorHandler: refuseConnection,
    frameworkErrors: (_error: unknown, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply.headers(headers), refusal(400)),
    skipMiddie: true,
  });
  const server = adapter.getInstance<FastifyInstance>();

  server.addHook('onRequest', (request, reply, done) => {
    draining.track(reply.raw);
    reply.headers(headers).header('x-request-id', request.id);
    done();
  });
  server.addHook('onSend', (_request, reply, _payload, done) => {
    // Balancers then drop their kept-alive connections before we close them.
    if (draining.active) reply.header('connection', 'close');
    done();
  });
  server.addHook('onResponse', ({ id: requestId, method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    // The route, not the address: an address can hold anything that a user typed.
    const { url: route } = routeOptions;
    const level = route?.startsWith('/api/') ? 'info' : 'debug';
    log[level]({ requestId, method, route, status, ms: Math.round(elapsedTime) }, 'Request answered');
    answered.observe({ method: route ? method : 'other', route: route ?? 'none', status }, elapsedTime / 1000);
    done();
  });
  acceptJsonOnly(server);
  acceptUploads(server);
  acceptOneClick(server);
  await server.register(fastifyCookie, { secret: settings.GATEWAY_SECRET });
  await serveWebApp(server, site);
  return adapter;
}

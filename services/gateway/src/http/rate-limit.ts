import { ProblemError } from '@scamsieve/contracts/problems';
import type { Backends, RateLimit } from '@scamsieve/platform/backends';
import type { onRequestAsyncHookHandler } from 'fastify';
import type { Networks } from './networks.ts';

/** Limits each network's calls to the routes under /api/. A hook, not a guard, so that it runs before the body is read. */
export function limitRate(limit: RateLimit, backends: Backends, networks: Networks): onRequestAsyncHookHandler {
  const limiter = backends.createLimiter(limit);
  const { name, requests, seconds } = limit;
  return async (request, reply) => {
    // The inbox answers only this machine, where waiting for a mail must not use up the limit.
    if (!request.routeOptions.url?.startsWith('/api/') || request.routeOptions.url === '/api/inbox') return;
    const { consumedPoints, msBeforeNext } = await limiter.penalty(networks.of(request));
    const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
    reply.header('RateLimit-Policy', `"${name}";q=${requests};w=${seconds}`);
    reply.header('RateLimit', `"${name}";r=${Math.max(0, requests - consumedPoints)};t=${retryAfter}`);
    if (consumedPoints <= requests) return;
    throw new ProblemError('rate_limited', `The limit is ${requests} requests in ${seconds} seconds.`, { retryAfter });
  };
}

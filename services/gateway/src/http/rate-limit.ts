import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Backends, RateLimit } from '@scamsieve/platform/backends';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Networks } from './networks.ts';

/** Limits each network's calls to the routes under /api/, and tells it where it stands. */
export class RateLimitGuard implements CanActivate {
  private readonly limiter: RateLimiterAbstract;

  constructor(
    private readonly limit: RateLimit,
    backends: Backends,
    private readonly networks: Networks,
  ) {
    this.limiter = backends.createLimiter(limit);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    if (!request.routeOptions.url?.startsWith('/api/')) return true;
    const { name, requests, seconds } = this.limit;
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(this.networks.of(request));
    const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
    reply.header('RateLimit-Policy', `"${name}";q=${requests};w=${seconds}`);
    reply.header('RateLimit', `"${name}";r=${Math.max(0, requests - consumedPoints)};t=${retryAfter}`);
    if (consumedPoints <= requests) return true;
    throw new ProblemError('rate_limited', `The limit is ${requests} requests in ${seconds} seconds.`, { retryAfter });
  }
}

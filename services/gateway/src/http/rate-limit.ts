import { ProblemError } from '@scamsieve/contracts/problems';
import type { Backends } from '@scamsieve/platform/backends';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { AccessCopy } from '../access/access-copy.ts';
import { bearerOf } from '../access/credentials.ts';
import type { GatewaySettings } from '../settings.ts';
import type { Networks } from './networks.ts';

const SECONDS = 60;

interface Limit {
  name: string;
  requests: number;
  limiter: RateLimiterAbstract;
}

/** Limits the calls to the routes under /api/: by account for a valid API key, and otherwise by network. */
export class RateLimits {
  private readonly byNetwork: Limit;
  private readonly byAccount: Limit;

  constructor(
    backends: Backends,
    private readonly networks: Networks,
    private readonly copy: AccessCopy,
    settings: GatewaySettings,
  ) {
    const limit = (name: string, requests: number): Limit => ({
      name,
      requests,
      limiter: backends.createLimiter({ name, requests, seconds: SECONDS }),
    });
    this.byNetwork = limit('api', settings.RATE_LIMIT_PER_MINUTE);
    this.byAccount = limit('api-key', settings.API_KEY_RATE_LIMIT_PER_MINUTE);
  }

  /** For a hook, not a guard, so that it runs before the body is read. */
  async onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { url } = request.routeOptions;
    // The inbox answers only this machine, where waiting for a mail must not use up the limit.
    if (url?.startsWith('/api/') && url !== '/api/inbox') await this.count(request, reply, 1);
  }

  async count(request: FastifyRequest, reply: FastifyReply, points: number): Promise<void> {
    const owner = this.copy.ownerOf(bearerOf(request));
    const { name, requests, limiter } = owner ? this.byAccount : this.byNetwork;
    const { consumedPoints, msBeforeNext } = await limiter.penalty(owner?.userId ?? this.networks.of(request), points);
    const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
    reply.header('RateLimit-Policy', `"${name}";q=${requests};w=${SECONDS}`);
    reply.header('RateLimit', `"${name}";r=${Math.max(0, requests - consumedPoints)};t=${retryAfter}`);
    if (consumedPoints <= requests) return;
    throw new ProblemError('rate_limited', `The limit is ${requests} requests in ${SECONDS} seconds.`, { retryAfter });
  }
}

import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyRequest } from 'fastify';

/** Refuses writes that a page on another site makes. Programs send no Origin, and pass. */
export class SameOriginGuard implements CanActivate {
  private readonly publicOrigin: string | undefined;

  constructor(publicUrl: string | undefined) {
    this.publicOrigin = publicUrl && new URL(publicUrl).origin;
  }

  canActivate(context: ExecutionContext): boolean {
    const request = context.getArgByIndex<FastifyRequest>(0);
    const { origin } = request.headers;
    if (origin === undefined || request.method === 'GET' || request.method === 'HEAD') return true;
    if (origin === this.publicOrigin || (URL.canParse(origin) && new URL(origin).host === request.host)) return true;
    // Only an extension can send such an origin, and without cookies it borrows nobody's session.
    if (/^(?:chrome|moz)-extension:\/\//u.test(origin) && request.headers.cookie === undefined) return true;
    throw new ProblemError('cross_site_request', 'The Origin header names another site than this one or PUBLIC_URL.');
  }
}

import { Inject, Injectable } from '@nestjs/common';
import type { Actor, Visitor } from '@scamsieve/contracts/auth/callers';
import type { Operation, ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { isLoopback, isProduction } from '@scamsieve/platform/production';
import type { FastifyRequest } from 'fastify';
import { ReferralCookie } from '../affiliate/referral-cookie.ts';
import { Networks } from '../http/networks.ts';
import { Services } from '../services.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';
import { readCookie } from './session-cookies.ts';

const LONGEST_USER_AGENT = 300;

/** Calls the auth service, adding who asks. */
@Injectable()
export class AuthClient {
  constructor(
    private readonly services: Services,
    private readonly networks: Networks,
    private readonly referrals: ReferralCookie,
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
  ) {}

  forVisitor<O extends Operation>(
    operation: O,
    request: FastifyRequest,
    fields: Omit<RequestOf<O>, keyof Visitor>,
  ): Promise<ReplyOf<O>> {
    const visitor: Visitor = {
      network: this.networks.of(request),
      origin: this.originOf(request),
      userAgent: request.headers['user-agent']?.slice(0, LONGEST_USER_AGENT) ?? '',
      deviceToken: readCookie(request, 'device'),
      referrer: this.referrals.read(request),
    };
    return this.services.send(operation, { ...fields, ...visitor }, request.id);
  }

  /** For a route whose rule needs a session. */
  forUser<O extends Operation>(
    operation: O,
    request: FastifyRequest,
    fields: Omit<RequestOf<O>, keyof Actor>,
  ): Promise<ReplyOf<O>> {
    const actor = { ...fields, userId: request.caller?.userId, sessionId: request.caller?.session?.id };
    return this.forVisitor(operation, request, actor as RequestOf<O>);
  }

  /** Anyone can send any Host header, so it goes into a mailed link only when it names this machine. */
  originOf({ host, hostname, socket }: FastifyRequest): string {
    if (this.settings.PUBLIC_URL) return new URL(this.settings.PUBLIC_URL).origin;
    const isOwn = !isProduction(this.settings) && isLoopback(hostname) && /^[\w.:[\]]+$/u.test(host);
    return `http://${isOwn ? host : `localhost:${socket.localPort}`}`;
  }
}

import type { CookieSerializeOptions } from '@fastify/cookie';
import { Inject, Injectable } from '@nestjs/common';
import { REFERRAL_DAYS } from '@scamsieve/contracts/affiliate/terms';
import type { Visitor } from '@scamsieve/contracts/auth/callers';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isServedOverHttps, SETTINGS, type GatewaySettings } from '../settings.ts';

const COOKIE = 'ss_ref';
const SECONDS = REFERRAL_DAYS * 86_400;

type Referrer = NonNullable<Visitor['referrer']>;

/** Remembers whose link was followed last. It is sealed, so a visitor can neither read the partner's id nor extend it. */
@Injectable()
export class ReferralCookie {
  private readonly sealer: Sealer;
  private readonly options: CookieSerializeOptions;

  constructor(@Inject(SETTINGS) settings: GatewaySettings) {
    this.sealer = new Sealer([`referral.${settings.GATEWAY_SECRET}`]);
    this.options = { httpOnly: true, sameSite: 'lax', secure: isServedOverHttps(settings), path: '/api/auth' };
  }

  set(reply: FastifyReply, referrer: Referrer): void {
    const sealed = this.sealer.seal(JSON.stringify([referrer, Date.now() + SECONDS * 1000]));
    reply.setCookie(COOKIE, sealed.toString('base64url'), { ...this.options, maxAge: SECONDS });
  }

  clear(reply: FastifyReply): void {
    reply.clearCookie(COOKIE, this.options);
  }

  read({ cookies }: FastifyRequest): Referrer | undefined {
    const opened = cookies[COOKIE] && this.sealer.open(Buffer.from(cookies[COOKIE], 'base64url'));
    if (!opened) return undefined;
    const [referrer, expiresAt] = JSON.parse(opened) as [Referrer, number];
    return expiresAt > Date.now() ? referrer : undefined;
  }
}

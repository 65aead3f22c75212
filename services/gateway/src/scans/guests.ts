import type { CookieSerializeOptions } from '@fastify/cookie';
import { Inject, Injectable } from '@nestjs/common';
import type { Guest } from '@scamsieve/contracts/scan/operations';
import { GUEST_LIFETIME_DAYS } from '@scamsieve/contracts/scan/quota';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Networks } from '../http/networks.ts';
import { isServedOverHttps, SETTINGS, type GatewaySettings } from '../settings.ts';

const COOKIE = 'ss_guest';

/** Tells guests apart by a signed cookie. */
@Injectable()
export class Guests {
  private readonly newIds: KeyedHash;
  private readonly cookieOptions: CookieSerializeOptions;

  constructor(
    private readonly networks: Networks,
    @Inject(SETTINGS) settings: GatewaySettings,
  ) {
    this.newIds = new KeyedHash(settings.GATEWAY_SECRET, 'guest-id');
    this.cookieOptions = {
      signed: true,
      httpOnly: true,
      sameSite: 'lax',
      secure: isServedOverHttps(settings),
      path: '/',
      maxAge: GUEST_LIFETIME_DAYS * 86_400,
    };
  }

  /** A newcomer's id follows from their idempotency key, so a retry is the same guest before any cookie is set. */
  identify(request: FastifyRequest, idempotencyKey = ''): Guest {
    const network = this.networks.of(request);
    const cookie = request.cookies[COOKIE];
    const knownId = cookie && request.unsignCookie(cookie).value;
    return { guestId: knownId || this.newIds.of(network, idempotencyKey), network };
  }

  /** Called only with a result in hand, so a first scan that fails leaves the guest a newcomer. */
  remember(reply: FastifyReply, guestId: string): void {
    reply.setCookie(COOKIE, guestId, this.cookieOptions);
  }
}

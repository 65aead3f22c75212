import type { CookieSerializeOptions } from '@fastify/cookie';
import { Inject, Injectable } from '@nestjs/common';
import { SECOND_STEP_SECONDS } from '@scamsieve/contracts/auth/factors';
import type { OpenSession } from '@scamsieve/contracts/auth/operations';
import type { SignedInUser } from '@scamsieve/contracts/auth/user';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ACCESS_COOKIE } from '../access/credentials.ts';
import { isServedOverHttps, SETTINGS, type GatewaySettings } from '../settings.ts';

/** The longest that browsers keep a cookie. */
const LONGEST_SECONDS = 400 * 86_400;

const COOKIES = {
  access: { name: ACCESS_COOKIE, path: '/api' },
  refresh: { name: 'ss_refresh', path: '/api/auth' },
  device: { name: 'ss_device', path: '/api/auth', maxAge: LONGEST_SECONDS },
  secondStep: { name: 'ss_second_step', path: '/api/auth', maxAge: SECOND_STEP_SECONDS },
  oidc: { name: 'ss_oidc', path: '/api/auth/oidc', maxAge: 1800 },
};
type Cookie = keyof typeof COOKIES;

/** Empty when there is none. */
export const readCookie = (request: FastifyRequest, cookie: Cookie): string =>
  request.cookies[COOKIES[cookie].name] ?? '';

@Injectable()
export class SessionCookies {
  private readonly options: CookieSerializeOptions;

  constructor(@Inject(SETTINGS) settings: GatewaySettings) {
    this.options = { httpOnly: true, sameSite: 'lax', secure: isServedOverHttps(settings) };
  }

  set(reply: FastifyReply, cookie: Cookie, value: string, options: CookieSerializeOptions = {}): void {
    const { name, ...own } = COOKIES[cookie];
    reply.setCookie(name, value, { ...this.options, ...own, ...options });
  }

  clear(reply: FastifyReply, ...cookies: Cookie[]): void {
    for (const cookie of cookies) this.set(reply, cookie, '', { maxAge: 0, expires: new Date(0) });
  }

  open(reply: FastifyReply, session: OpenSession): SignedInUser {
    // The access cookie outlasts its token, so that its owner is asked to refresh and not taken for a guest.
    const lifetime = { maxAge: session.refreshSeconds };
    this.set(reply, 'access', session.accessToken, lifetime);
    this.set(reply, 'refresh', session.refreshToken, lifetime);
    this.set(reply, 'device', session.deviceToken);
    if (readCookie(reply.request, 'secondStep')) this.clear(reply, 'secondStep');
    return { ...session.user, expiresIn: session.accessSeconds };
  }

  close(reply: FastifyReply): void {
    this.clear(reply, 'access', 'refresh');
  }
}

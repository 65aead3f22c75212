import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { authOptionsSchema, type AuthOptions } from '@scamsieve/contracts/auth/credentials';
import { loginSchema, registerSchema } from '@scamsieve/contracts/auth/forms';
import { LOG_IN, LOG_OUT, READ_OPTIONS, READ_USER, REFRESH, REGISTER } from '@scamsieve/contracts/auth/operations';
import { signedInUserSchema, type SignedInUser } from '@scamsieve/contracts/auth/user';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { isLocalRequest } from '../inbox/local-request.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';
import { readCookie, SessionCookies } from './session-cookies.ts';

@Controller('api/auth')
export class SignInController {
  constructor(
    private readonly auth: AuthClient,
    private readonly cookies: SessionCookies,
  ) {}

  @Get('options')
  @Describe('How one can sign in and pay here', { access: 'anyone', reply: authOptionsSchema })
  async options(@Req() request: FastifyRequest): Promise<AuthOptions> {
    const options = await this.auth.forVisitor(READ_OPTIONS, request, {});
    return {
      ...options,
      localInbox: options.localInbox && isLocalRequest(request.socket.remoteAddress, request.headers),
    };
  }

  @Post('register')
  @Describe('Make a free account and sign in', {
    access: 'anyone',
    body: registerSchema,
    reply: signedInUserSchema,
    errors: [409],
  })
  async register(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedInUser> {
    return this.cookies.open(reply, await this.auth.forVisitor(REGISTER, request, bodyOf(request, registerSchema)));
  }

  @Post('login')
  @Describe('Sign in with a password', {
    access: 'anyone',
    body: loginSchema,
    reply: signedInUserSchema,
    errors: [401],
  })
  async logIn(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInUser> {
    const { session, pendingToken = '' } = await this.auth.forVisitor(LOG_IN, request, bodyOf(request, loginSchema));
    if (session) return this.cookies.open(reply, session);
    this.cookies.set(reply, 'secondStep', pendingToken);
    throw new ProblemError(
      'second_factor_required',
      'Send a code to /api/auth/second-step/verify to finish signing in.',
    );
  }

  @Post('refresh')
  @Describe('Renew the session cookies', { access: 'anyone', reply: signedInUserSchema, errors: [401] })
  async refresh(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedInUser> {
    try {
      const refreshToken = readCookie(request, 'refresh');
      if (!refreshToken) throw new ProblemError('sign_in_required', 'Auth session missing!');
      return this.cookies.open(reply, await this.auth.forVisitor(REFRESH, request, { refreshToken }));
    } catch (error) {
      if (error instanceof ProblemError && error.toProblem().status === 401) this.cookies.close(reply);
      throw error;
    }
  }

  @Post('logout')
  @Describe('End this session', { access: 'anyone', reply: emptySchema })
  async logOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const refreshToken = readCookie(request, 'refresh');
    if (refreshToken) await this.auth.forVisitor(LOG_OUT, request, { refreshToken });
    this.cookies.close(reply);
    return {};
  }

  @Get('user')
  @Describe('Who is signed in', { access: 'session', reply: signedInUserSchema })
  async user(@Req() request: FastifyRequest): Promise<SignedInUser> {
    const user = await this.auth.forUser(READ_USER, request, {});
    const left = (request.caller?.session?.expiresAt ?? 0) - Date.now();
    return { ...user, expiresIn: Math.max(0, Math.floor(left / 1000)) };
  }

  @Post('sync-user')
  @Describe('The same: the token says who it is, and the body is ignored', {
    access: 'session',
    reply: signedInUserSchema,
  })
  syncUser(@Req() request: FastifyRequest): Promise<SignedInUser> {
    return this.user(request);
  }
}

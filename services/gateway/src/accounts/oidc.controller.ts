import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import { oidcQuerySchema } from '@scamsieve/contracts/auth/forms';
import { BEGIN_OIDC, FINISH_OIDC } from '@scamsieve/contracts/auth/sign-in-operations';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';
import { readCookie, SessionCookies } from './session-cookies.ts';

/** A browser goes to these addresses itself, so a problem is shown by the sign-in page. */
async function redirect(reply: FastifyReply, findTarget: () => Promise<string>): Promise<void> {
  const target = await findTarget().catch((error: unknown) => {
    if (error instanceof ProblemError) return `/auth?error=${error.code}`;
    throw error;
  });
  await reply.redirect(target, 302);
}

@Controller('api/auth/oidc/:provider')
export class OidcController {
  constructor(
    private readonly auth: AuthClient,
    private readonly cookies: SessionCookies,
  ) {}

  @Get()
  @Describe('Go to an OpenID Connect provider to sign in', {
    access: 'anyone',
    query: oidcQuerySchema,
    reply: 'redirect',
  })
  begin(
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
    @Param('provider') provider: string,
  ): Promise<void> {
    return redirect(reply, async () => {
      const fields = { ...parse(oidcQuerySchema, request.query), provider };
      const { url, flowToken } = await this.auth.forVisitor(BEGIN_OIDC, request, fields);
      this.cookies.set(reply, 'oidc', flowToken);
      return url;
    });
  }

  @Get('callback')
  @Describe('Where the provider sends the browser back', { access: 'anyone', reply: 'redirect' })
  finish(
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
    @Param('provider') provider: string,
  ): Promise<void> {
    return redirect(reply, async () => {
      const fields = { provider, flowToken: readCookie(request, 'oidc'), query: request.url.replace(/^[^?]*\??/u, '') };
      this.cookies.clear(reply, 'oidc');
      const { session, pendingToken = '' } = await this.auth.forVisitor(FINISH_OIDC, request, fields);
      if (session) this.cookies.open(reply, session);
      else this.cookies.set(reply, 'secondStep', pendingToken);
      return session ? '/auth' : '/auth?step=second';
    });
  }
}

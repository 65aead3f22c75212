import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import {
  challengeSchema,
  chooseFactorSchema,
  factorListSchema,
  secondStepSchema,
  type FactorList,
} from '@scamsieve/contracts/auth/factors';
import {
  CHALLENGE_SECOND_STEP,
  READ_SECOND_STEP,
  VERIFY_SECOND_STEP,
} from '@scamsieve/contracts/auth/sign-in-operations';
import { signedInUserSchema, type SignedInUser } from '@scamsieve/contracts/auth/user';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';
import { readCookie, SessionCookies } from './session-cookies.ts';

@Controller('api/auth/second-step')
export class SecondStepController {
  constructor(
    private readonly auth: AuthClient,
    private readonly cookies: SessionCookies,
  ) {}

  @Get()
  @Describe('The factors that can finish a sign-in', { access: 'anyone', reply: factorListSchema, errors: [401] })
  read(@Req() request: FastifyRequest): Promise<FactorList> {
    return this.auth.forVisitor(READ_SECOND_STEP, request, { pendingToken: readCookie(request, 'secondStep') });
  }

  @Post('challenge')
  @Describe('Text a code for a sign-in', {
    access: 'anyone',
    body: chooseFactorSchema,
    reply: challengeSchema,
    errors: [401, 404, 409],
  })
  challenge(@Req() request: FastifyRequest): Promise<object> {
    const fields = { ...bodyOf(request, chooseFactorSchema), pendingToken: readCookie(request, 'secondStep') };
    return this.auth.forVisitor(CHALLENGE_SECOND_STEP, request, fields);
  }

  @Post('verify')
  @Describe('Finish a sign-in with a code', {
    access: 'anyone',
    body: secondStepSchema,
    reply: signedInUserSchema,
    errors: [401, 404],
  })
  async verify(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInUser> {
    const fields = { ...bodyOf(request, secondStepSchema), pendingToken: readCookie(request, 'secondStep') };
    return this.cookies.open(reply, await this.auth.forVisitor(VERIFY_SECOND_STEP, request, fields));
  }
}

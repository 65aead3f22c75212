import { Controller, Delete, Get, Param, Post, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  challengeSchema,
  codeSchema,
  enrolFactorSchema,
  enrolledFactorSchema,
  factorListSchema,
  recoveryCodesSchema,
} from '@scamsieve/contracts/auth/factors';
import type { EnrolledFactor, FactorList, RecoveryCodes } from '@scamsieve/contracts/auth/factors';
import { confirmationSchema } from '@scamsieve/contracts/auth/forms';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import {
  CHALLENGE_FACTOR,
  ENROL_FACTOR,
  LIST_FACTORS,
  REMOVE_FACTOR,
  RENEW_RECOVERY_CODES,
  VERIFY_FACTOR,
} from '@scamsieve/contracts/auth/sign-in-operations';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';

@Controller('api/auth')
export class FactorsController {
  constructor(private readonly auth: AuthClient) {}

  @Get('factors')
  @Describe('List the second factors', { access: 'session', reply: factorListSchema })
  list(@Req() request: FastifyRequest): Promise<FactorList> {
    return this.auth.forUser(LIST_FACTORS, request, {});
  }

  @Post('factors')
  @Describe('Begin to add a second factor', {
    access: 'session',
    body: enrolFactorSchema,
    reply: enrolledFactorSchema,
    errors: [409],
  })
  enrol(@Req() request: FastifyRequest): Promise<EnrolledFactor> {
    return this.auth.forUser(ENROL_FACTOR, request, bodyOf(request, enrolFactorSchema));
  }

  @Post('factors/:id/challenge')
  @Describe('Text a code to a phone factor', { access: 'session', reply: challengeSchema, errors: [400, 404, 409] })
  challenge(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(CHALLENGE_FACTOR, request, parse(byIdSchema, { id }));
  }

  @Post('factors/:id/verify')
  @Describe('Turn a factor on with a code from it', {
    access: 'session',
    body: codeSchema,
    reply: recoveryCodesSchema,
    errors: [404],
  })
  verify(@Req() request: FastifyRequest, @Param('id') id: string): Promise<RecoveryCodes> {
    return this.auth.forUser(VERIFY_FACTOR, request, { ...bodyOf(request, codeSchema), ...parse(byIdSchema, { id }) });
  }

  @Delete('factors/:id')
  @Describe('Remove a second factor', {
    access: 'session',
    body: confirmationSchema,
    reply: emptySchema,
    errors: [404],
  })
  remove(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(REMOVE_FACTOR, request, {
      ...bodyOf(request, confirmationSchema),
      ...parse(byIdSchema, { id }),
    });
  }

  @Post('recovery-codes')
  @Describe('Replace the recovery codes', { access: 'session', body: confirmationSchema, reply: recoveryCodesSchema })
  renew(@Req() request: FastifyRequest): Promise<RecoveryCodes> {
    return this.auth.forUser(RENEW_RECOVERY_CODES, request, bodyOf(request, confirmationSchema));
  }
}

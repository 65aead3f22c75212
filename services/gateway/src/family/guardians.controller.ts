import { Controller, Delete, Param, Post, Put, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { confirmationSchema } from '@scamsieve/contracts/auth/forms';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import { guardianAnswerSchema, guardianChoiceSchema, questionRequestSchema } from '@scamsieve/contracts/family/family';
import {
  ANSWER_QUESTION,
  ASK_GUARDIAN,
  CHOOSE_GUARDIAN,
  REMOVE_GUARDIAN,
  STOP_GUARDING,
  WITHDRAW_QUESTION,
} from '@scamsieve/contracts/family/operations';
import { parse } from '@scamsieve/contracts/parse';
import { PREVIEW_SHARE } from '@scamsieve/contracts/shares/operations';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { AuthClient } from '../accounts/auth-client.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api/family')
export class GuardiansController {
  constructor(
    private readonly auth: AuthClient,
    private readonly services: Services,
  ) {}

  @Put('guardian')
  @Describe('Choose a guardian', { access: 'session', body: guardianChoiceSchema, reply: emptySchema, errors: [404] })
  choose(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(CHOOSE_GUARDIAN, request, bodyOf(request, guardianChoiceSchema));
  }

  @Delete('guardian')
  @Describe('Do without a guardian', { access: 'session', body: confirmationSchema, reply: emptySchema })
  remove(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(REMOVE_GUARDIAN, request, bodyOf(request, confirmationSchema));
  }

  @Delete('wards/:id')
  @Describe("Stop being someone's guardian", { access: 'session', reply: emptySchema, errors: [400, 404] })
  stop(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(STOP_GUARDING, request, parse(byIdSchema, { id }));
  }

  @Post('questions')
  @Describe('Show one result to the guardian', {
    access: 'session',
    body: questionRequestSchema,
    reply: emptySchema,
    errors: [404, 409],
  })
  async ask(@Req() request: FastifyRequest): Promise<object> {
    const { note, ...share } = bodyOf(request, questionRequestSchema);
    const preview = await this.services.send(PREVIEW_SHARE, { ...share, ...ownerOf(request.caller) }, request.id);
    const { type, content, result, timestamp } = preview;
    const scan = { type, content, result, timestamp };
    return this.auth.forUser(ASK_GUARDIAN, request, { scanId: share.scanId, scan, note });
  }

  @Put('questions/:id/answer')
  @Describe('Answer a question, as the guardian', {
    access: 'session',
    body: guardianAnswerSchema,
    reply: emptySchema,
    errors: [404],
  })
  answer(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(ANSWER_QUESTION, request, {
      ...parse(byIdSchema, { id }),
      ...bodyOf(request, guardianAnswerSchema),
    });
  }

  @Delete('questions/:id')
  @Describe('Withdraw a question', { access: 'session', reply: emptySchema, errors: [400, 404] })
  withdraw(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(WITHDRAW_QUESTION, request, parse(byIdSchema, { id }));
  }
}

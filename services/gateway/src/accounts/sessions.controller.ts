import { Controller, Delete, Get, Param, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { sessionListSchema, type SessionList } from '@scamsieve/contracts/auth/credentials';
import { byIdSchema, END_OTHER_SESSIONS, END_SESSION, LIST_SESSIONS } from '@scamsieve/contracts/auth/operations';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';

@Controller('api/auth/sessions')
export class SessionsController {
  constructor(private readonly auth: AuthClient) {}

  @Get()
  @Describe('Where the user is signed in', { access: 'session', reply: sessionListSchema })
  list(@Req() request: FastifyRequest): Promise<SessionList> {
    return this.auth.forUser(LIST_SESSIONS, request, {});
  }

  @Delete()
  @Describe('End every session but this one', { access: 'session', reply: emptySchema })
  endOthers(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(END_OTHER_SESSIONS, request, {});
  }

  @Delete(':id')
  @Describe('End a session', { access: 'session', reply: emptySchema, errors: [400, 404] })
  end(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(END_SESSION, request, parse(byIdSchema, { id }));
  }
}

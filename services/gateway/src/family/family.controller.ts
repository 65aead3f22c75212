import { Controller, Delete, Get, Param, Post, Put, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { confirmationSchema } from '@scamsieve/contracts/auth/forms';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import { familySchema, invitationRequestSchema, sharingSchema, type Family } from '@scamsieve/contracts/family/family';
import {
  ACCEPT_INVITATION,
  DROP_INVITATION,
  INVITE,
  LEAVE_FAMILY,
  READ_FAMILY,
  REMOVE_MEMBER,
  SET_SHARING,
} from '@scamsieve/contracts/family/operations';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { AuthClient } from '../accounts/auth-client.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';

@Controller('api/family')
export class FamilyController {
  constructor(private readonly auth: AuthClient) {}

  @Get()
  @Describe("The caller's family, as far as its people let them see it", { access: 'session', reply: familySchema })
  read(@Req() request: FastifyRequest): Promise<Family> {
    return this.auth.forUser(READ_FAMILY, request, {});
  }

  @Post('invitations')
  @Describe('Invite someone to the family', {
    access: 'session',
    body: invitationRequestSchema,
    reply: emptySchema,
    errors: [409],
  })
  invite(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(INVITE, request, bodyOf(request, invitationRequestSchema));
  }

  @Post('invitations/:id/accept')
  @Describe('Join a family', { access: 'session', reply: emptySchema, errors: [400, 404, 409] })
  accept(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(ACCEPT_INVITATION, request, parse(byIdSchema, { id }));
  }

  @Delete('invitations/:id')
  @Describe('Withdraw or decline an invitation', { access: 'session', reply: emptySchema, errors: [400, 404] })
  drop(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(DROP_INVITATION, request, parse(byIdSchema, { id }));
  }

  @Delete('members/:id')
  @Describe('Remove a member, as the owner', { access: 'session', reply: emptySchema, errors: [400, 404] })
  remove(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(REMOVE_MEMBER, request, parse(byIdSchema, { id }));
  }

  @Post('leave')
  @Describe('Leave the family, or end it as its owner', {
    access: 'session',
    body: confirmationSchema,
    reply: emptySchema,
    errors: [404],
  })
  leave(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(LEAVE_FAMILY, request, bodyOf(request, confirmationSchema));
  }

  @Put('sharing')
  @Describe("Let the whole family see the caller's warnings, or not", {
    access: 'session',
    body: sharingSchema,
    reply: emptySchema,
    errors: [404],
  })
  share(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(SET_SHARING, request, bodyOf(request, sharingSchema));
  }
}

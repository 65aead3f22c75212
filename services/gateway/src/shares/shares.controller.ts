import { Controller, Delete, Get, Param, Post, Req, Res } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { pageSchema } from '@scamsieve/contracts/paging';
import { parse } from '@scamsieve/contracts/parse';
import {
  CREATE_SHARE,
  LIST_SHARES,
  PREVIEW_SHARE,
  READ_SHARE,
  REVOKE_SHARE,
  type Maker,
} from '@scamsieve/contracts/shares/operations';
import {
  sharePreviewSchema,
  shareRequestSchema,
  shareSchema,
  sharesSchema,
  type Share,
  type SharePreview,
} from '@scamsieve/contracts/shares/share';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Guests } from '../scans/guests.ts';
import { Services } from '../services.ts';
import { newShareId, readShareId } from './share-id.ts';

@Controller('api/shares')
export class SharesController {
  constructor(
    private readonly services: Services,
    private readonly guests: Guests,
  ) {}

  @Post('preview')
  @Describe('See what a share of a scan would show', {
    access: 'guest_or_account',
    body: shareRequestSchema,
    reply: sharePreviewSchema,
    errors: [404],
  })
  preview(@Req() request: FastifyRequest): Promise<SharePreview> {
    const share = bodyOf(request, shareRequestSchema);
    return this.services.send(PREVIEW_SHARE, { ...share, ...this.makerOf(request) }, request.id);
  }

  @Post()
  @Describe('Share the result of a scan', {
    access: 'guest_or_account',
    body: shareRequestSchema,
    reply: shareSchema,
    errors: [404],
  })
  async create(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<Share> {
    const id = newShareId();
    // Not the share's id, which its readers know: a guest without a cookie must get an id that nobody can repeat.
    const guest = this.guests.identify(request, randomUUID());
    const command = { ...bodyOf(request, shareRequestSchema), ...guest, userId: request.caller?.userId, id };
    const share = await this.services.send(CREATE_SHARE, command, request.id);
    if (!request.caller) this.guests.remember(reply, guest.guestId);
    return share;
  }

  @Get()
  @Describe("The caller's shares, newest first", {
    access: 'guest_or_account',
    query: pageSchema,
    reply: sharesSchema,
    errors: [400],
  })
  async list(@Req() request: FastifyRequest): Promise<Share[]> {
    const page = parse(pageSchema, request.query);
    return (await this.services.send(LIST_SHARES, { ...page, ...this.makerOf(request) }, request.id)).items;
  }

  @Get(':id')
  @Describe('Read a share', { access: 'anyone', reply: shareSchema, errors: [404] })
  read(
    @Req() request: FastifyRequest,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Share> {
    reply.header('x-robots-tag', 'noindex');
    return this.services.send(READ_SHARE, { id: readShareId(id) }, request.id);
  }

  @Delete(':id')
  @Describe('Revoke a share', { access: 'guest_or_account', reply: emptySchema, errors: [404] })
  revoke(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.services.send(REVOKE_SHARE, { id: readShareId(id), ...this.makerOf(request) }, request.id);
  }

  private makerOf(request: FastifyRequest): Maker {
    return { userId: request.caller?.userId, guestId: this.guests.identify(request).guestId };
  }
}

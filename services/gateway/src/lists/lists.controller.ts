import { Controller, Delete, Get, Param, Post, Put, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  feedChangeSchema,
  feedIdSchema,
  feedSchema,
  feedsSchema,
  importNowSchema,
  type Feed,
} from '@scamsieve/contracts/lists/feeds';
import {
  operatorChangeSchema,
  operatorEntriesSchema,
  operatorQuerySchema,
  type OperatorEntry,
} from '@scamsieve/contracts/lists/listings';
import {
  CHANGE_FEED,
  CHANGE_OPERATOR_ENTRY,
  DELETE_FEED,
  IMPORT_FEED,
  LIST_FEEDS,
  LIST_OPERATOR_ENTRIES,
  UPLOAD_FEED_PIECE,
} from '@scamsieve/contracts/lists/operations';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { FILE_MEDIA_TYPE, piecesOf } from './uploads.ts';

const access = 'admin';

const feedOf = ({ caller }: FastifyRequest, id: string): { id: string; adminId: string } => ({
  ...parse(feedIdSchema, { id }),
  adminId: ownerOf(caller).userId,
});

@Controller('api/admin')
export class ListsController {
  constructor(private readonly services: Services) {}

  @Get('feeds')
  @Describe('The threat feeds, and how fresh they are', { access, reply: feedsSchema })
  async listFeeds(@Req() { id }: FastifyRequest): Promise<Feed[]> {
    return (await this.services.send(LIST_FEEDS, {}, id)).items;
  }

  @Put('feeds/:id')
  @Describe('Change a feed, or add a plain list', { access, body: feedChangeSchema, reply: feedSchema, errors: [404] })
  changeFeed(@Req() request: FastifyRequest, @Param('id') id: string): Promise<Feed> {
    return this.services.send(
      CHANGE_FEED,
      { ...bodyOf(request, feedChangeSchema), ...feedOf(request, id) },
      request.id,
    );
  }

  @Delete('feeds/:id')
  @Describe('Delete a plain list and its entries', { access, reply: emptySchema, errors: [400, 404] })
  deleteFeed(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.services.send(DELETE_FEED, feedOf(request, id), request.id);
  }

  @Post('feeds/:id/import')
  @Describe('Download a feed now, in the background', {
    access,
    body: importNowSchema,
    reply: feedSchema,
    errors: [404, 409],
  })
  importFeed(@Req() request: FastifyRequest, @Param('id') id: string): Promise<Feed> {
    return this.services.send(IMPORT_FEED, { ...bodyOf(request, importNowSchema), ...feedOf(request, id) }, request.id);
  }

  @Put('feeds/:id/file')
  @Describe('Turn a feed on with this file as its list', { access, reply: feedSchema, errors: [400, 404, 413, 415] })
  @ApiConsumes(FILE_MEDIA_TYPE)
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  async upload(@Req() request: FastifyRequest, @Param('id') id: string): Promise<Feed | undefined> {
    const upload = { ...feedOf(request, id), uploadId: randomUUID(), position: 0 };
    let feed: Feed | undefined;
    for await (const { bytes, isLast } of piecesOf(request)) {
      feed = await this.services.send(
        UPLOAD_FEED_PIECE,
        { ...upload, bytes: bytes.toString('base64'), isLast },
        request.id,
      );
      upload.position++;
    }
    return feed;
  }

  @Get('listings')
  @Describe("The operator's allow and block lists", {
    access,
    query: operatorQuerySchema,
    reply: operatorEntriesSchema,
    errors: [400],
  })
  async listEntries(@Req() { query, id }: FastifyRequest): Promise<OperatorEntry[]> {
    return (await this.services.send(LIST_OPERATOR_ENTRIES, parse(operatorQuerySchema, query), id)).items;
  }

  @Put('listings')
  @Describe('Allow or block a link or number, or neither', {
    access,
    body: operatorChangeSchema,
    reply: CHANGE_OPERATOR_ENTRY.reply,
  })
  changeEntry(@Req() request: FastifyRequest): Promise<object> {
    const change = { ...bodyOf(request, operatorChangeSchema), adminId: ownerOf(request.caller).userId };
    return this.services.send(CHANGE_OPERATOR_ENTRY, change, request.id);
  }
}

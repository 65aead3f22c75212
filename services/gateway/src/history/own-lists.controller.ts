import { Controller, Delete, Get, Put, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { ADD_OWN_ENTRY, LIST_OWN_ENTRIES, REMOVE_OWN_ENTRY } from '@scamsieve/contracts/history/operations';
import {
  newOwnEntrySchema,
  oldOwnEntrySchema,
  ownEntriesSchema,
  ownEntrySchema,
  type OwnEntries,
  type OwnEntry,
} from '@scamsieve/contracts/history/own-lists';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

/** Whoever no longer has Pro can still see their entries and remove them. */
@Controller('api/own-lists')
export class OwnListsController {
  constructor(private readonly services: Services) {}

  @Get()
  @Describe("The user's own block and allow lists", { access: 'account', reply: ownEntriesSchema })
  list(@Req() { caller, id }: FastifyRequest): Promise<OwnEntries> {
    return this.services.send(LIST_OWN_ENTRIES, ownerOf(caller), id);
  }

  @Put()
  @Describe("Block or allow a link or number in the user's own scans", {
    access: 'pro_account',
    body: newOwnEntrySchema,
    reply: ownEntrySchema,
    errors: [409],
  })
  add(@Req() request: FastifyRequest): Promise<OwnEntry> {
    return this.services.send(
      ADD_OWN_ENTRY,
      { ...bodyOf(request, newOwnEntrySchema), ...ownerOf(request.caller) },
      request.id,
    );
  }

  @Delete()
  @Describe("Take an entry off the user's own lists", {
    access: 'account',
    body: oldOwnEntrySchema,
    reply: emptySchema,
  })
  remove(@Req() request: FastifyRequest): Promise<object> {
    return this.services.send(
      REMOVE_OWN_ENTRY,
      { ...bodyOf(request, oldOwnEntrySchema), ...ownerOf(request.caller) },
      request.id,
    );
  }
}

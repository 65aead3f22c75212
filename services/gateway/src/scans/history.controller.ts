import { Controller, Get, Req } from '@nestjs/common';
import { parse } from '@scamsieve/contracts/parse';
import {
  historyQuerySchema,
  historySchema,
  statisticsSchema,
  type History,
  type Statistics,
} from '@scamsieve/contracts/scan/history';
import { READ_HISTORY, READ_STATISTICS } from '@scamsieve/contracts/scan/operations';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api')
export class HistoryController {
  constructor(private readonly services: Services) {}

  @Get('history')
  @Describe("The user's scans", { access: 'account', query: historyQuerySchema, reply: historySchema, errors: [400] })
  list(@Req() { query, caller, id }: FastifyRequest): Promise<History> {
    return this.services.send(READ_HISTORY, { ...parse(historyQuerySchema, query), ...ownerOf(caller) }, id);
  }

  @Get('account/statistics')
  @Describe("The user's scans, counted by risk", { access: 'account', reply: statisticsSchema })
  count(@Req() { caller, id }: FastifyRequest): Promise<Statistics> {
    return this.services.send(READ_STATISTICS, ownerOf(caller), id);
  }
}

import { Controller, Delete, Get, Param, Put, Req, Res } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { labellingSchema, labelsSchema, type Labels } from '@scamsieve/contracts/history/labels';
import { CLEAR_HISTORY, DELETE_SCAN, LABEL_SCAN, SUMMARISE_HISTORY } from '@scamsieve/contracts/history/operations';
import { parse } from '@scamsieve/contracts/parse';
import {
  historyExportSchema,
  historyFilterSchema,
  historyQuerySchema,
  historySchema,
  historySummarySchema,
  MAX_HISTORY_PAGE,
  statisticsSchema,
  type History,
  type HistorySummary,
  type Statistics,
} from '@scamsieve/contracts/scan/history';
import { READ_HISTORY, READ_STATISTICS } from '@scamsieve/contracts/scan/operations';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { string } from 'yup';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { writeHistory } from './history-csv.ts';

const csvSchema = string().meta({ description: 'Sent as text/csv.' });

@Controller('api')
export class HistoryController {
  constructor(private readonly services: Services) {}

  @Get('history')
  @Describe("The user's scans", { access: 'account', query: historyQuerySchema, reply: historySchema, errors: [400] })
  list(@Req() { query, caller, id }: FastifyRequest): Promise<History> {
    return this.services.send(READ_HISTORY, { ...parse(historyQuerySchema, query), ...ownerOf(caller) }, id);
  }

  @Get('history/summary')
  @Describe('Counts of the scans that match', {
    access: 'account',
    query: historyFilterSchema,
    reply: historySummarySchema,
    errors: [400],
  })
  summarise(@Req() { query, caller, id }: FastifyRequest): Promise<HistorySummary> {
    return this.services.send(SUMMARISE_HISTORY, { ...parse(historyFilterSchema, query), ...ownerOf(caller) }, id);
  }

  @Get('history/export')
  @Describe('Download the scans that match, as CSV', {
    access: 'account',
    query: historyExportSchema,
    reply: csvSchema,
    errors: [400],
  })
  async export(@Req() { query, caller, id }: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const { language = 'en', ...filter } = parse(historyExportSchema, query);
    const read = (cursor?: string): Promise<History> =>
      this.services.send(
        READ_HISTORY,
        { ...filter, ...ownerOf(caller), language, cursor, limit: MAX_HISTORY_PAGE, withoutReasons: true },
        id,
      );
    // Read before the headers are sent, so that an outage is still a problem document.
    const lines = writeHistory(await read(), read, caller?.timeZone);
    await reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="scan-history.csv"')
      .send(Readable.from(lines, { objectMode: false }));
  }

  @Delete('history/:id')
  @Describe('Delete a scan, and revoke its shares', { access: 'session', reply: emptySchema, errors: [400, 404] })
  delete(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.services.send(DELETE_SCAN, parse(DELETE_SCAN.request, { id, ...ownerOf(request.caller) }), request.id);
  }

  @Delete('history')
  @Describe("Delete all the user's scans, and revoke their shares", { access: 'session', reply: emptySchema })
  clear(@Req() { caller, id }: FastifyRequest): Promise<object> {
    return this.services.send(CLEAR_HISTORY, { ...ownerOf(caller), until: Date.now() }, id);
  }

  @Put('labels')
  @Describe("Set a scan's labels", {
    access: 'pro_account',
    body: labellingSchema,
    reply: labelsSchema,
    errors: [404, 409],
  })
  label(@Req() request: FastifyRequest): Promise<Labels> {
    return this.services.send(
      LABEL_SCAN,
      { ...bodyOf(request, labellingSchema), ...ownerOf(request.caller) },
      request.id,
    );
  }

  @Get('account/statistics')
  @Describe("The user's scans, counted by risk", { access: 'account', reply: statisticsSchema })
  count(@Req() { caller, id }: FastifyRequest): Promise<Statistics> {
    return this.services.send(READ_STATISTICS, ownerOf(caller), id);
  }
}

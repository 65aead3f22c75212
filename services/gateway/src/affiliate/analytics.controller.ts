import { Controller, Get, Post, Req } from '@nestjs/common';
import {
  COUNT_EVENTS,
  eventBatchSchema,
  eventCountsSchema,
  READ_EVENT_COUNTS,
  type EventCount,
} from '@scamsieve/contracts/analytics/operations';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import type { FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api')
export class AnalyticsController {
  constructor(private readonly services: Services) {}

  @Post('analytics')
  @Describe("Add to today's usage counts", {
    access: 'anyone',
    body: eventBatchSchema,
    reply: emptySchema,
    errors: [409],
  })
  count(@Req() request: FastifyRequest): Promise<object> {
    return this.services.send(COUNT_EVENTS, bodyOf(request, eventBatchSchema), request.id);
  }

  @Get('admin/analytics')
  @Describe('Usage counts, from visitors who agreed to them', {
    access: 'admin',
    reply: eventCountsSchema,
    errors: [409],
  })
  async read(@Req() { id }: FastifyRequest): Promise<EventCount[]> {
    return (await this.services.send(READ_EVENT_COUNTS, {}, id)).items;
  }
}

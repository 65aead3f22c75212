import { Controller, Get, Req } from '@nestjs/common';
import { parse } from '@scamsieve/contracts/parse';
import { examplesQuerySchema, examplesSchema, READ_EXAMPLES, type Examples } from '@scamsieve/contracts/scan/examples';
import type { FastifyRequest } from 'fastify';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api/examples')
export class ExamplesController {
  constructor(private readonly services: Services) {}

  @Get()
  @Describe('Made-up contents with real verdicts; they use no scan', {
    access: 'anyone',
    query: examplesQuerySchema,
    reply: examplesSchema,
    errors: [400],
  })
  list(@Req() { query, id }: FastifyRequest): Promise<Examples> {
    return this.services.send(READ_EXAMPLES, parse(examplesQuerySchema, query), id);
  }
}

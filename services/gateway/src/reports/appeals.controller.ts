import { Controller, Get, Param, Post, Req } from '@nestjs/common';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import { FIND_LISTING } from '@scamsieve/contracts/lists/operations';
import { parse } from '@scamsieve/contracts/parse';
import { appealRequestSchema, appealSchema, type Appeal } from '@scamsieve/contracts/reports/appeals';
import { READ_APPEAL, SUBMIT_APPEAL } from '@scamsieve/contracts/reports/operations';
import type { FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Networks } from '../http/networks.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api/appeals')
export class AppealsController {
  constructor(
    private readonly services: Services,
    private readonly networks: Networks,
  ) {}

  @Post()
  @Describe('Say that a listing is wrong', {
    access: 'anyone',
    body: appealRequestSchema,
    reply: appealSchema,
    errors: [404],
  })
  async submit(@Req() request: FastifyRequest): Promise<Appeal> {
    const { entryId, target = '', country, reason } = bodyOf(request, appealRequestSchema);
    const { value, listedBy } = entryId
      ? { value: undefined, listedBy: ['community'] }
      : await this.services.send(FIND_LISTING, { target, country }, request.id);
    const appeal = { entryId, target: value, listedBy, reason, network: this.networks.of(request) };
    return this.services.send(SUBMIT_APPEAL, appeal, request.id);
  }

  @Get(':id')
  @Describe('Follow an appeal', { access: 'anyone', reply: appealSchema, errors: [400, 404] })
  read(@Req() request: FastifyRequest, @Param('id') id: string): Promise<Appeal> {
    return this.services.send(READ_APPEAL, parse(byIdSchema, { id }), request.id);
  }
}

import { Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { parse } from '@scamsieve/contracts/parse';
import { PERFORM_SCAN, READ_QUOTA } from '@scamsieve/contracts/scan/operations';
import { quotaSchema, type Quota } from '@scamsieve/contracts/scan/quota';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import { scanResultSchema, type ScanResult } from '@scamsieve/contracts/scan/result';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { IDEMPOTENCY_KEY_PATTERN, idempotencyKeyOf } from '../http/idempotency-key.ts';
import { Describe } from '../openapi/describe.ts';
import { Guests } from './guests.ts';
import { Services } from '../services.ts';

@Controller('api/scan')
export class ScansController {
  constructor(
    private readonly services: Services,
    private readonly guests: Guests,
  ) {}

  @Post()
  @HttpCode(200)
  @Describe('Check a message, link or phone number', {
    body: scanRequestSchema,
    reply: scanResultSchema,
    errors: [400, 403, 413, 415, 429, 503],
  })
  @ApiHeader({
    name: 'Idempotency-Key',
    description: 'A scan of the same content with the same key keeps its id, and is charged once.',
    schema: { type: 'string', pattern: IDEMPOTENCY_KEY_PATTERN.source },
  })
  async scan(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<ScanResult> {
    const scan = parse(scanRequestSchema, request.body);
    const idempotencyKey = idempotencyKeyOf(request);
    const guest = this.guests.identify(request, idempotencyKey);
    const result = await this.services.send(PERFORM_SCAN, { ...scan, ...guest, idempotencyKey }, request.id);
    this.guests.remember(reply, guest);
    return result;
  }

  @Get('quota')
  @Describe('How many scans the caller has left', { reply: quotaSchema, errors: [429, 503] })
  quota(@Req() request: FastifyRequest): Promise<Quota> {
    return this.services.send(READ_QUOTA, this.guests.identify(request), request.id);
  }
}

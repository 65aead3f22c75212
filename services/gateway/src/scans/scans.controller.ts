import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { batchEnvelopeSchema, batchResultSchema, batchSchema, type BatchResult } from '@scamsieve/contracts/scan/batch';
import { COUNT_PRIVATE_SCAN, PERFORM_SCAN, READ_QUOTA, type Scanner } from '@scamsieve/contracts/scan/operations';
import { quotaSchema, type Quota } from '@scamsieve/contracts/scan/quota';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import { scanResultSchema, type ScanResult } from '@scamsieve/contracts/scan/result';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { IDEMPOTENCY_KEY_PATTERN, idempotencyKeyOf } from '../http/idempotency-key.ts';
import { bodyOf } from '../http/json-body.ts';
import { RateLimits } from '../http/rate-limit.ts';
import { Countries } from '../live/countries.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { Guests } from './guests.ts';

const IDEMPOTENCY_HEADER = {
  name: 'Idempotency-Key',
  description: 'A scan of the same content with the same key keeps its id, and is charged once.',
  schema: { type: 'string', pattern: IDEMPOTENCY_KEY_PATTERN.source },
};

@Controller('api/scan')
export class ScansController {
  constructor(
    private readonly services: Services,
    private readonly guests: Guests,
    private readonly limits: RateLimits,
    private readonly countries: Countries,
  ) {}

  @Post()
  @Describe('Check a message, link or phone number', {
    access: 'guest_or_account',
    body: scanRequestSchema,
    reply: scanResultSchema,
  })
  @ApiHeader(IDEMPOTENCY_HEADER)
  async scan(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<ScanResult> {
    const scan = bodyOf(request, scanRequestSchema);
    const idempotencyKey = idempotencyKeyOf(request);
    const scanner = this.scannerOf(request, idempotencyKey);
    const checkedIn = this.countries.of(request);
    const result = await this.services.send(
      PERFORM_SCAN,
      { ...scan, ...scanner, idempotencyKey, checkedIn, alertLevel: request.caller?.alertLevel },
      request.id,
    );
    if (scanner.guestId) this.guests.remember(reply, scanner.guestId);
    return result;
  }

  @Post('batch')
  @Describe('Check up to 100 at once; each counts towards the rate limit', {
    access: 'pro_account',
    body: batchSchema,
    reply: batchResultSchema,
  })
  @ApiHeader(IDEMPOTENCY_HEADER)
  async batch(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<BatchResult> {
    const { items } = bodyOf(request, batchEnvelopeSchema);
    const common = {
      ...this.scannerOf(request),
      idempotencyKey: idempotencyKeyOf(request),
      checkedIn: this.countries.of(request),
      alertLevel: request.caller?.alertLevel,
    };
    if (items.length > 1) await this.limits.count(request, reply, items.length - 1);
    const scanOne = async (item: unknown): Promise<BatchResult['items'][number]> => {
      try {
        return await this.services.send(PERFORM_SCAN, { ...parse(scanRequestSchema, item), ...common }, request.id);
      } catch (error) {
        // An outage fails the whole batch, which can be repeated with the same key.
        if (error instanceof ProblemError && error.toProblem().status < 500) return { error: error.toProblem() };
        throw error;
      }
    };
    return { items: await Promise.all(items.map(scanOne)) };
  }

  @Post('private')
  @Describe('Count one scan that ran on the device; it takes no body', {
    access: 'guest_or_account',
    reply: quotaSchema,
    errors: [400],
  })
  @ApiHeader({ ...IDEMPOTENCY_HEADER, description: 'Within a day, the same key is charged once.' })
  async countPrivate(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<Quota> {
    const idempotencyKey = idempotencyKeyOf(request);
    const scanner = this.scannerOf(request, idempotencyKey);
    const quota = await this.services.send(COUNT_PRIVATE_SCAN, { ...scanner, idempotencyKey }, request.id);
    if (scanner.guestId) this.guests.remember(reply, scanner.guestId);
    return quota;
  }

  @Get('quota')
  @Describe('How many scans the caller has left', { access: 'guest_or_account', reply: quotaSchema })
  quota(@Req() request: FastifyRequest): Promise<Quota> {
    return this.services.send(READ_QUOTA, this.scannerOf(request), request.id);
  }

  private scannerOf(request: FastifyRequest, idempotencyKey?: string): Scanner {
    if (!request.caller) return this.guests.identify(request, idempotencyKey);
    const { userId, role, timeZone } = request.caller;
    return { userId, role, timeZone };
  }
}

import { Controller, Get, Req } from '@nestjs/common';
import { Broker } from '@scamsieve/platform/broker/broker';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import type { FastifyRequest } from 'fastify';
import { object, string, type InferType } from 'yup';
import { Draining } from '../http/draining.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

const PROBE_TIMEOUT_MS = 2000;

const statusSchema = object({ status: string().oneOf(['ok']).required() });
type Status = InferType<typeof statusSchema>;

@Controller()
export class HealthController {
  private probing: Promise<unknown> | undefined;

  constructor(
    private readonly services: Services,
    private readonly broker: Broker,
    private readonly draining: Draining,
  ) {}

  @Get('healthz')
  @Describe('Whether this process is alive; restart it when not', { access: 'anyone', reply: statusSchema })
  live(): Status {
    if (!this.broker.isLive()) throw unavailable();
    return { status: 'ok' };
  }

  @Get('readyz')
  @Describe('Whether this gateway can scan now', { access: 'anyone', reply: statusSchema })
  async ready(@Req() request: FastifyRequest): Promise<Status> {
    if (this.draining.active) throw unavailable();
    // Callers share one probe, because this route has no rate limit.
    await (this.probing ??= this.services
      .probe(request.id, PROBE_TIMEOUT_MS)
      .finally(() => (this.probing = undefined)));
    return { status: 'ok' };
  }
}

import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import {
  deadLetterAddressSchema,
  healthSchema,
  SERVICE_NAMES,
  upkeepOperations,
  type ServiceHealth,
} from '@scamsieve/contracts/admin/upkeep';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { object } from 'yup';
import { ownerOf } from '../access/rules.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { askBriefly } from './ask-briefly.ts';

@Controller('api/admin')
export class UpkeepController {
  constructor(private readonly services: Services) {}

  @Get('health')
  @Describe("Each service's state, queues and dead letters", { access: 'admin', reply: healthSchema })
  health(@Req() { id }: FastifyRequest): Promise<ServiceHealth[]> {
    const start = Date.now();
    return Promise.all(
      SERVICE_NAMES.filter((service) => this.services.has(service)).map(async (service) => {
        const state = await askBriefly(this.services, upkeepOperations(service).read, id);
        return { service, state, ms: Date.now() - start };
      }),
    );
  }

  @Post('dead-letters/:service/:id/replay')
  @Describe('Handle a dead letter again', { access: 'admin', reply: object(), errors: [400, 404, 409] })
  replay(@Req() request: FastifyRequest): Promise<object> {
    return this.actOnLetter('replay', request);
  }

  @Delete('dead-letters/:service/:id')
  @Describe('Give up a dead letter', { access: 'admin', reply: object(), errors: [400, 404] })
  discard(@Req() request: FastifyRequest): Promise<object> {
    return this.actOnLetter('discard', request);
  }

  private actOnLetter(action: 'replay' | 'discard', request: FastifyRequest): Promise<object> {
    const { service, id } = parse(deadLetterAddressSchema, request.params);
    const adminId = ownerOf(request.caller).userId;
    return this.services.send(upkeepOperations(service)[action], { id, adminId }, request.id);
  }
}

import { Controller, Get, Post, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  deliveryAddressSchema,
  deliveryLogSchema,
  deliveryQuerySchema,
  LIST_DELIVERIES,
  RETRY_DELIVERY,
  type LoggedDelivery,
} from '@scamsieve/contracts/notifications/delivery-log';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api/admin/deliveries')
export class DeliveriesController {
  constructor(private readonly services: Services) {}

  @Get()
  @Describe('Mails and text messages, newest first', {
    access: 'admin',
    query: deliveryQuerySchema,
    reply: deliveryLogSchema,
    errors: [400],
  })
  async list(@Req() { query, id }: FastifyRequest): Promise<LoggedDelivery[]> {
    return (await this.services.send(LIST_DELIVERIES, parse(deliveryQuerySchema, query), id)).items;
  }

  @Post(':id/retry')
  @Describe('Try a delivery again now', { access: 'admin', reply: emptySchema, errors: [400, 404, 409] })
  retry(@Req() { params, caller, id }: FastifyRequest): Promise<object> {
    const adminId = ownerOf(caller).userId;
    return this.services.send(RETRY_DELIVERY, { ...parse(deliveryAddressSchema, params), adminId }, id);
  }
}

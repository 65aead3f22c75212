import { Controller, Delete, Get, Param, Post, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { byIdSchema } from '@scamsieve/contracts/auth/operations';
import { checkupReportSchema } from '@scamsieve/contracts/checkup/report';
import {
  deviceListSchema,
  pairingCodeSchema,
  type DeviceList,
  type PairingCode,
} from '@scamsieve/contracts/devices/devices';
import { LIST_DEVICES, MAIL_CHECKUP, REMOVE_DEVICE, START_PAIRING } from '@scamsieve/contracts/devices/operations';
import {
  checkupPrefixQuerySchema,
  prefixPageSchema,
  READ_PREFIXES,
  type PrefixPage,
} from '@scamsieve/contracts/lists/prefixes';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { AuthClient } from '../accounts/auth-client.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

/** What the web app does about a user's devices. */
@Controller('api')
export class DevicesController {
  constructor(
    private readonly auth: AuthClient,
    private readonly services: Services,
  ) {}

  @Get('devices')
  @Describe('List the paired devices', { access: 'session', reply: deviceListSchema })
  list(@Req() request: FastifyRequest): Promise<DeviceList> {
    return this.auth.forUser(LIST_DEVICES, request, {});
  }

  @Post('devices/pairing-code')
  @Describe('Make a code that pairs one device', { access: 'pro_session', reply: pairingCodeSchema, errors: [409] })
  startPairing(@Req() request: FastifyRequest): Promise<PairingCode> {
    return this.auth.forUser(START_PAIRING, request, {});
  }

  @Delete('devices/:id')
  @Describe('Remove a device', { access: 'session', reply: emptySchema, errors: [400, 404] })
  remove(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(REMOVE_DEVICE, request, parse(byIdSchema, { id }));
  }

  @Get('checkup/prefixes')
  @Describe('Hash prefixes of harmful extensions or files', {
    access: 'pro_session',
    query: checkupPrefixQuerySchema,
    reply: prefixPageSchema,
    errors: [400],
  })
  prefixes(@Req() { query, id }: FastifyRequest): Promise<PrefixPage> {
    return this.services.send(READ_PREFIXES, parse(checkupPrefixQuerySchema, query), id);
  }

  @Post('checkup/report')
  @Describe("Mail a check-up's findings to the user", {
    access: 'pro_session',
    body: checkupReportSchema,
    reply: emptySchema,
  })
  mailReport(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(MAIL_CHECKUP, request, bodyOf(request, checkupReportSchema));
  }
}

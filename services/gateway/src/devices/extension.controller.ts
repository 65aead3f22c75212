import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  deviceStatusSchema,
  objectionSchema,
  pairedDeviceSchema,
  pairingSchema,
  type DeviceStatus,
  type PairedDevice,
} from '@scamsieve/contracts/devices/devices';
import { PAIR_DEVICE, UNPAIR_DEVICE } from '@scamsieve/contracts/devices/operations';
import { FIND_LISTING } from '@scamsieve/contracts/lists/operations';
import {
  hashedListingsSchema,
  LOOK_UP_PREFIXES,
  prefixLookupSchema,
  prefixPageSchema,
  prefixQuerySchema,
  READ_PREFIXES,
  type HashedListings,
  type PrefixPage,
} from '@scamsieve/contracts/lists/prefixes';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { appealSchema, type Appeal } from '@scamsieve/contracts/reports/appeals';
import { SUBMIT_APPEAL } from '@scamsieve/contracts/reports/operations';
import type { FastifyRequest } from 'fastify';
import { bearerOf } from '../access/credentials.ts';
import { AuthClient } from '../accounts/auth-client.ts';
import { bodyOf } from '../http/json-body.ts';
import { Networks } from '../http/networks.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

const OBJECTION = 'Someone chose "This is wrong" on the browser extension\'s warning.';

/** What the extension asks of the server. */
@Controller('api')
export class ExtensionController {
  constructor(
    private readonly auth: AuthClient,
    private readonly services: Services,
    private readonly networks: Networks,
  ) {}

  @Post('device')
  @Describe('Pair this device', { access: 'anyone', body: pairingSchema, reply: pairedDeviceSchema, errors: [409] })
  pair(@Req() request: FastifyRequest): Promise<PairedDevice> {
    return this.auth.forVisitor(PAIR_DEVICE, request, bodyOf(request, pairingSchema));
  }

  @Get('device')
  @Describe("Whether the account's plan covers this device", { access: 'device', reply: deviceStatusSchema })
  status(@Req() { device }: FastifyRequest): DeviceStatus | undefined {
    return device;
  }

  @Delete('device')
  @Describe('Unpair this device', { access: 'device', reply: emptySchema })
  unpair(@Req() request: FastifyRequest): Promise<object> {
    return this.services.send(UNPAIR_DEVICE, { token: bearerOf(request) ?? '' }, request.id);
  }

  @Get('device/prefixes')
  @Describe('Hash prefixes of the listed links', {
    access: 'device',
    query: prefixQuerySchema,
    reply: prefixPageSchema,
    errors: [400],
  })
  prefixes(@Req() { device, query, id }: FastifyRequest): Promise<PrefixPage> {
    if (device?.protection !== 'on') throw new ProblemError('plan_required', 'No plan covers this device.');
    return this.services.send(READ_PREFIXES, { ...parse(prefixQuerySchema, query), list: 'links' }, id);
  }

  /** It takes no credentials, so that a prefix is tied to no account. */
  @Post('lists/lookup')
  @Describe('The entries whose hashes begin with these prefixes', {
    access: 'anyone',
    body: prefixLookupSchema,
    reply: hashedListingsSchema,
  })
  lookUp(@Req() request: FastifyRequest): Promise<HashedListings> {
    return this.services.send(LOOK_UP_PREFIXES, bodyOf(request, prefixLookupSchema), request.id);
  }

  /** A warning needs no listing, so this appeal needs none either. */
  @Post('device/objections')
  @Describe('Appeal against a warning', { access: 'device', body: objectionSchema, reply: appealSchema })
  async object(@Req() request: FastifyRequest): Promise<Appeal> {
    const { url } = bodyOf(request, objectionSchema);
    const { value, listedBy } = await this.services
      .send(FIND_LISTING, { target: url }, request.id)
      .catch((error: unknown) => {
        if (!(error instanceof ProblemError) || error.code !== 'not_listed') throw error;
        return { value: new URL(url).hostname.replace(/^www\.(?=.+\.)|\.$/gu, ''), listedBy: ['Browser extension'] };
      });
    const appeal = { target: value, listedBy, reason: OBJECTION, network: this.networks.of(request) };
    return this.services.send(SUBMIT_APPEAL, appeal, request.id);
  }
}

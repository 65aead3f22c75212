import { Controller, Delete, Get, Inject, Post, Req, Res } from '@nestjs/common';
import { dashboardSchema, type Dashboard } from '@scamsieve/contracts/affiliate/dashboard';
import { APPLY, clickSchema, COUNT_CLICK, READ_DASHBOARD } from '@scamsieve/contracts/affiliate/operations';
import { applicationSchema, receiptSchema, type Receipt } from '@scamsieve/contracts/affiliate/partners';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Networks } from '../http/networks.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';
import { ReferralCookie } from './referral-cookie.ts';

const errors = [409];

@Controller('api/affiliate')
export class AffiliateController {
  private readonly visitors: KeyedHash;

  constructor(
    private readonly services: Services,
    private readonly networks: Networks,
    private readonly cookie: ReferralCookie,
    @Inject(SETTINGS) settings: GatewaySettings,
  ) {
    this.visitors = new KeyedHash(settings.GATEWAY_SECRET, 'affiliate-visitor');
  }

  @Post('apply')
  @Describe('Apply to be a partner', { access: 'session', body: applicationSchema, reply: receiptSchema, errors })
  apply(@Req() request: FastifyRequest): Promise<Receipt> {
    return this.services.send(APPLY, { ...bodyOf(request, applicationSchema), ...ownerOf(request.caller) }, request.id);
  }

  @Get('dashboard')
  @Describe("A partner's code, clicks and earnings", { access: 'session', reply: dashboardSchema, errors })
  dashboard(@Req() { caller, id }: FastifyRequest): Promise<Dashboard> {
    return this.services.send(READ_DASHBOARD, ownerOf(caller), id);
  }

  @Post('click')
  @Describe("Count a visit by a partner's link. An unknown code is ignored", {
    access: 'guest_or_account',
    body: clickSchema,
    reply: emptySchema,
    errors,
  })
  async click(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const { code, remember } = bodyOf(request, clickSchema);
    if (!code) return {};
    // With the day and the code in it, the hash links a visitor to no other visit.
    const day = new Date().toISOString().slice(0, 10);
    const visitor = this.visitors.of(day, code, this.networks.of(request), request.headers['user-agent']);
    const click = { code, visitor, userId: request.caller?.userId };
    const { referrerId } = await this.services.send(COUNT_CLICK, click, request.id);
    if (referrerId && remember) this.cookie.set(reply, { code, userId: referrerId });
    return {};
  }

  @Delete('click')
  @Describe('Delete the referral cookie', { access: 'anyone', reply: emptySchema })
  forget(@Res({ passthrough: true }) reply: FastifyReply): object {
    this.cookie.clear(reply);
    return {};
  }
}

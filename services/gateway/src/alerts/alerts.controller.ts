import { Controller, Get, Patch, Post, Req, Res } from '@nestjs/common';
import {
  alertRequestSchema,
  CHANGE_PREFERENCES,
  READ_ALERT_SCAN,
  READ_PREFERENCES,
  SEND_ALERT,
  STOP_THREAT_ALERTS,
  UNSUBSCRIBE,
} from '@scamsieve/contracts/alerts/operations';
import {
  alertPreferencesSchema,
  preferenceChangeSchema,
  unsubscribeSchema,
  type AlertPreferences,
} from '@scamsieve/contracts/alerts/preferences';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api/alerts')
export class AlertsController {
  constructor(private readonly services: Services) {}

  @Post()
  @Describe("Mail a scan's result to the account's verified address", {
    access: 'pro_account',
    body: alertRequestSchema,
    reply: emptySchema,
    errors: [404, 409],
  })
  async send(@Req() request: FastifyRequest): Promise<object> {
    const owner = ownerOf(request.caller);
    const asked = { ...bodyOf(request, alertRequestSchema), ...owner };
    const scan = await this.services.send(READ_ALERT_SCAN, asked, request.id);
    return this.services.send(SEND_ALERT, { ...owner, scan }, request.id);
  }

  @Get('preferences')
  @Describe('Which alerts and reports the user wants', { access: 'session', reply: alertPreferencesSchema })
  read(@Req() { caller, id }: FastifyRequest): Promise<AlertPreferences> {
    return this.services.send(READ_PREFERENCES, ownerOf(caller), id);
  }

  @Patch('preferences')
  @Describe('Change which alerts and reports the user wants', {
    access: 'session',
    body: preferenceChangeSchema,
    reply: alertPreferencesSchema,
  })
  change(@Req() request: FastifyRequest): Promise<AlertPreferences> {
    const change = { ...bodyOf(request, preferenceChangeSchema), ...ownerOf(request.caller) };
    return this.services.send(CHANGE_PREFERENCES, change, request.id);
  }

  /** Mail filters open links, so a visit changes nothing. The page says when the token is damaged. */
  @Get('unsubscribe')
  @Describe("Open a mail's unsubscribe page", { access: 'anyone', query: unsubscribeSchema, reply: 'redirect' })
  async showPage(@Req() { query }: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const { token } = query as { token?: unknown };
    await reply.redirect(
      `/unsubscribe#${new URLSearchParams({ token: typeof token === 'string' ? token : '' }).toString()}`,
      302,
    );
  }

  @Post('unsubscribe')
  @Describe('Turn off one kind of mail in one click (RFC 8058)', {
    access: 'anyone',
    query: unsubscribeSchema,
    reply: emptySchema,
    errors: [400],
  })
  async unsubscribe(@Req() { query, id }: FastifyRequest): Promise<object> {
    const { userId, topic } = await this.services.send(UNSUBSCRIBE, parse(unsubscribeSchema, query), id);
    return topic === 'threat_alert' ? this.services.send(STOP_THREAT_ALERTS, { userId }, id) : {};
  }
}

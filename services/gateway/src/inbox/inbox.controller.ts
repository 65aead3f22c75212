import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiQuery } from '@nestjs/swagger';
import { inboxSchema, READ_INBOX, type Inbox, type InboxItem } from '@scamsieve/contracts/notifications/operations';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { isProduction } from '@scamsieve/platform/production';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { string } from 'yup';
import { refusal } from '../http/problems.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';
import { isLocalRequest } from './local-request.ts';
import { inboxPage, inboxStyles } from './page.ts';

@Controller()
export class InboxController {
  constructor(
    private readonly services: Services,
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
  ) {}

  @Get('api/inbox')
  @Describe('Read the local inbox: outside production, without SMTP, and from this machine only', {
    access: 'anyone',
    reply: inboxSchema,
    errors: [400, 404],
  })
  @ApiQuery({ name: 'to', required: false, type: String, description: 'Only those to this address or phone number.' })
  async list(@Req() request: FastifyRequest): Promise<Inbox> {
    const items = await this.read(request);
    return { items: items.map(({ html, ...item }) => item) };
  }

  @Get('inbox')
  @Describe('The local inbox as a page', { access: 'anyone', reply: string(), errors: [400, 404] })
  @ApiExcludeEndpoint()
  async page(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const page = inboxPage(await this.read(request), parse(READ_INBOX.request, request.query).to);
    await reply.type('text/html; charset=utf-8').send(page);
  }

  @Get('inbox/styles.css')
  @Describe('The styles of that page and of its mails', { access: 'anyone', reply: string(), errors: [400, 404] })
  @ApiExcludeEndpoint()
  async styles(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const styles = inboxStyles(await this.read(request));
    await reply.type('text/css; charset=utf-8').send(styles);
  }

  private async read({ id, socket, headers, query }: FastifyRequest): Promise<InboxItem[]> {
    if (isProduction(this.settings)) throw refusal(404);
    if (!isLocalRequest(socket.remoteAddress, headers)) {
      throw new ProblemError('not_found', 'The local inbox opens only at localhost, and not through a proxy.');
    }
    return (await this.services.send(READ_INBOX, parse(READ_INBOX.request, query), id)).items;
  }
}

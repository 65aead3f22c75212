import { Controller, Get, Param, Post, Req } from '@nestjs/common';
import { byIdSchema, READ_USER } from '@scamsieve/contracts/auth/operations';
import { pageSchema } from '@scamsieve/contracts/paging';
import { parse } from '@scamsieve/contracts/parse';
import {
  ANSWER_TICKET,
  CLOSE_TICKET,
  LIST_OWN_TICKETS,
  LIST_TICKETS,
  OPEN_TICKET,
  READ_TICKET,
} from '@scamsieve/contracts/support/operations';
import {
  guestTicketRequestSchema,
  queuedTicketSchema,
  queuedTicketsSchema,
  ticketAnswerSchema,
  ticketQuerySchema,
  ticketRequestSchema,
  ticketSchema,
  ticketsSchema,
  type QueuedTicket,
  type Ticket,
} from '@scamsieve/contracts/support/tickets';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { ownerOf } from '../access/rules.ts';
import { AuthClient } from '../accounts/auth-client.ts';
import { bodyOf } from '../http/json-body.ts';
import { Networks } from '../http/networks.ts';
import { Describe } from '../openapi/describe.ts';
import { senderOf } from '../reports/senders.ts';
import { Services } from '../services.ts';
import { SupportMails } from './support-mails.ts';

@Controller('api')
export class SupportController {
  constructor(
    private readonly services: Services,
    private readonly auth: AuthClient,
    private readonly networks: Networks,
    private readonly mails: SupportMails,
  ) {}

  @Post('support/tickets')
  @Describe('Write to support', { access: 'guest_or_account', body: ticketRequestSchema, reply: ticketSchema })
  async open(@Req() request: FastifyRequest): Promise<Ticket> {
    const { caller } = request;
    const body = bodyOf(request, caller?.session ? ticketRequestSchema : guestTicketRequestSchema);
    const user = caller?.session && (await this.auth.forUser(READ_USER, request, {}));
    const ticket = {
      id: randomUUID(),
      message: body.message,
      email: user?.email ?? body.email ?? '',
      emailVerified: user?.emailVerified ?? false,
      language: body.language ?? user?.language ?? 'en',
      role: caller?.role ?? ('guest' as const),
    };
    const sealed = this.mails.toOperator(ticket, this.auth.originOf(request));
    return this.services.send(OPEN_TICKET, { ...ticket, ...senderOf(request, this.networks), sealed }, request.id);
  }

  @Get('support/tickets')
  @Describe("The caller's tickets and their answers, newest first", {
    access: 'session',
    query: pageSchema,
    reply: ticketsSchema,
    errors: [400],
  })
  async listOwn(@Req() request: FastifyRequest): Promise<Ticket[]> {
    const query = { ...parse(pageSchema, request.query), ...ownerOf(request.caller) };
    return (await this.services.send(LIST_OWN_TICKETS, query, request.id)).items;
  }

  @Get('admin/tickets')
  @Describe("The support queue, paying users' tickets first", {
    access: 'admin',
    query: ticketQuerySchema,
    reply: queuedTicketsSchema,
    errors: [400],
  })
  async list(@Req() request: FastifyRequest): Promise<QueuedTicket[]> {
    return (await this.services.send(LIST_TICKETS, parse(ticketQuerySchema, request.query), request.id)).items;
  }

  @Post('admin/tickets/:id/answers')
  @Describe('Answer a ticket by mail', {
    access: 'admin',
    body: ticketAnswerSchema,
    reply: queuedTicketSchema,
    errors: [404],
  })
  async answer(@Req() request: FastifyRequest, @Param('id') id: string): Promise<QueuedTicket> {
    const { text } = bodyOf(request, ticketAnswerSchema);
    const ticket = await this.services.send(READ_TICKET, parse(byIdSchema, { id }), request.id);
    const sealed = this.mails.toSender(ticket, text, this.auth.originOf(request));
    const answer = { id: ticket.id, text, sealed, adminId: ownerOf(request.caller).userId };
    return this.services.send(ANSWER_TICKET, answer, request.id);
  }

  @Post('admin/tickets/:id/close')
  @Describe('Close a ticket without an answer', { access: 'admin', reply: queuedTicketSchema, errors: [400, 404] })
  close(@Req() request: FastifyRequest, @Param('id') id: string): Promise<QueuedTicket> {
    const command = { ...parse(byIdSchema, { id }), adminId: ownerOf(request.caller).userId };
    return this.services.send(CLOSE_TICKET, command, request.id);
  }
}

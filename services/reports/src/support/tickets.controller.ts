import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import {
  ANSWER_TICKET,
  CLOSE_TICKET,
  LIST_OWN_TICKETS,
  LIST_TICKETS,
  OPEN_TICKET,
  READ_TICKET,
  SUPPORT_NOTICE_REQUESTED,
} from '@scamsieve/contracts/support/operations';
import type { QueuedTicket, Ticket } from '@scamsieve/contracts/support/tickets';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { refuseFlood } from '../floods.ts';
import { SETTINGS, type ReportsSettings } from '../settings.ts';

const TICKET = `
  id, status, email, message, created_at AS "createdAt", to_json(ARRAY (
    SELECT json_build_object('text', text, 'at', created_at) FROM reports.ticket_answers
    WHERE ticket_id = tickets.id ORDER BY created_at
  )) AS answers`;
const QUEUED = `${TICKET}, role, email_verified AS "emailVerified", language`;
const IS_FOUND = "strpos(lower(concat_ws(' ', id, email, message)), lower($1)) > 0";

const OPEN = `
  INSERT INTO reports.tickets (id, network, user_id, role, email, email_verified, language, message)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id`;

// Of those that wait, paying users' come first, then those on trial, and then the one that has waited longest.
const QUEUE = `
  SELECT ${QUEUED} FROM reports.tickets WHERE ${IS_FOUND} AND ($4::text IS NULL OR status = $4)
  ORDER BY settled_at DESC NULLS FIRST, role <> 'premium', role <> 'trial_pro', created_at LIMIT $2 OFFSET $3`;

const OWN = `
  SELECT ${TICKET} FROM reports.tickets WHERE ${IS_FOUND} AND user_id = $4 ORDER BY created_at DESC, id LIMIT $2 OFFSET $3`;

const ANSWER = `
  WITH added AS (
    INSERT INTO reports.ticket_answers (made_by_request, ticket_id, text) SELECT $2, id, $3 FROM reports.tickets WHERE id = $1
    ON CONFLICT DO NOTHING RETURNING ticket_id
  ), answered AS (
    UPDATE reports.tickets SET status = 'answered', settled_at = now() FROM added WHERE id = ticket_id RETURNING user_id
  ) SELECT user_id AS "userId" FROM answered`;

const CLOSE = `
  WITH closed AS (
    UPDATE reports.tickets SET status = 'closed', settled_at = now() WHERE id = $1 AND status = 'open' RETURNING id
  ) SELECT FROM closed`;

@Controller()
export class TicketsController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    @Inject(SETTINGS) private readonly settings: ReportsSettings,
  ) {}

  @Handles(OPEN_TICKET)
  async open(@Payload() command: RequestOf<typeof OPEN_TICKET>, @Ctx() { requestId }: HandlerContext): Promise<Ticket> {
    const { id, network, userId, role, email, emailVerified, language, message, sealed } = command;
    await this.database.transaction(async (sql) => {
      const opened = await sql.query(OPEN, [id, network, userId, role, email, emailVerified, language, message]);
      if (opened.length === 0) return;
      // Strangers on the same network must not use up a paying user's turn.
      const sender = { network: role === 'premium' ? undefined : network, userId };
      await refuseFlood(sql, 'tickets', sender, this.settings.TICKET_HOURLY_LIMIT);
      if (!sealed || (role !== 'premium' && (await this.isFlooded(sql)))) return;
      await this.outbox.add(sql, SUPPORT_NOTICE_REQUESTED, [{ key: id, version: 1, requestId, data: { sealed } }]);
    });
    this.outbox.publishSoon();
    return this.find(TICKET, id);
  }

  @Handles(LIST_OWN_TICKETS)
  async listOwn(
    @Payload() { search = '', limit, offset, userId }: RequestOf<typeof LIST_OWN_TICKETS>,
  ): Promise<object> {
    return { items: await this.database.query(OWN, [search, limit, offset, userId]) };
  }

  @Handles(LIST_TICKETS)
  async list(@Payload() { search = '', limit, offset, status }: RequestOf<typeof LIST_TICKETS>): Promise<object> {
    return { items: await this.database.query(QUEUE, [search, limit, offset, status]) };
  }

  @Handles(READ_TICKET)
  read(@Payload() { id }: RequestOf<typeof READ_TICKET>): Promise<QueuedTicket> {
    return this.find(QUEUED, id);
  }

  @Handles(ANSWER_TICKET)
  async answer(
    @Payload() { id, adminId, text, sealed }: RequestOf<typeof ANSWER_TICKET>,
    @Ctx() { messageId, requestId }: HandlerContext,
  ): Promise<QueuedTicket> {
    await this.database.transaction(async (sql) => {
      const [answered] = await sql.query<{ userId: string | null }>(ANSWER, [id, messageId, text]);
      if (!answered) return;
      const data = { userId: answered.userId ?? undefined, sealed };
      await this.outbox.add(sql, SUPPORT_NOTICE_REQUESTED, [{ key: id, version: 1, requestId, data }]);
      await audit(this.outbox, sql, { adminId, action: 'ticket.answered', target: id });
    });
    this.outbox.publishSoon();
    return this.find(QUEUED, id);
  }

  @Handles(CLOSE_TICKET)
  async close(@Payload() { id, adminId }: RequestOf<typeof CLOSE_TICKET>): Promise<QueuedTicket> {
    await this.database.transaction(async (sql) => {
      const closed = await sql.query(CLOSE, [id]);
      if (closed.length > 0) await audit(this.outbox, sql, { adminId, action: 'ticket.closed', target: id });
    });
    this.outbox.publishSoon();
    return this.find(QUEUED, id);
  }

  /** Many networks can each stay within their limit. Their tickets are then kept, but not mailed. */
  private async isFlooded(sql: Sql): Promise<boolean> {
    const beyond = await sql.query(
      "SELECT FROM reports.tickets WHERE role <> 'premium' AND created_at > now() - interval '1 hour' OFFSET $1 LIMIT 1",
      [this.settings.TICKET_MAILS_HOURLY_LIMIT],
    );
    return beyond.length > 0;
  }

  private async find<Row>(columns: string, id: string): Promise<Row> {
    const [ticket] = await this.database.query<Row>(`SELECT ${columns} FROM reports.tickets WHERE id = $1`, [id]);
    if (!ticket) throw new ProblemError('not_found', 'There is no such ticket.');
    return ticket;
  }
}

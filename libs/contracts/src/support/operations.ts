import { object, string } from 'yup';
import { byAdmin } from '../admin/audit.ts';
import { idField } from '../fields.ts';
import { operationsOf, type EventType } from '../messages.ts';
import { pageSchema } from '../paging.ts';
import { TOPICS } from '../topics.ts';
import {
  queuedTicketSchema,
  queuedTicketsSchema,
  ticketAnswerSchema,
  ticketQuerySchema,
  ticketSchema,
  ticketsSchema,
} from './tickets.ts';

const reportsOperation = operationsOf('reports', TOPICS.reportRequests);
const byId = object({ id: idField() });

/** A `Notice` that the gateway has sealed. The reports service only passes it on, so it needs no key for mail. */
const sealedField = string();

/** The gateway draws the id, so that its retries make one ticket. */
export const OPEN_TICKET = reportsOperation(
  'open_ticket',
  queuedTicketSchema
    .pick(['id', 'email', 'emailVerified', 'message', 'role', 'language'])
    .shape({ network: string().required(), userId: string().optional(), sealed: sealedField.optional() }),
  ticketSchema,
);
export const LIST_OWN_TICKETS = reportsOperation(
  'list_own_tickets',
  pageSchema.shape({ userId: string().required() }),
  object({ items: ticketsSchema }),
);

export const LIST_TICKETS = reportsOperation('list_tickets', ticketQuerySchema, object({ items: queuedTicketsSchema }));
export const READ_TICKET = reportsOperation('read_ticket', byId, queuedTicketSchema);
export const ANSWER_TICKET = reportsOperation(
  'answer_ticket',
  byAdmin(byId.concat(ticketAnswerSchema).shape({ sealed: sealedField.required() })),
  queuedTicketSchema,
);
export const CLOSE_TICKET = reportsOperation('close_ticket', byAdmin(byId), queuedTicketSchema);

/** A mail about a ticket. Keyed by the ticket's id. `userId` is the account that receives it, if one does. */
export const SUPPORT_NOTICE_REQUESTED = {
  name: 'reports.notice_requested',
  topic: TOPICS.reportEvents,
  data: object({ userId: string().optional(), sealed: sealedField.required() }),
} satisfies EventType;

import { array, boolean, object, string, type InferType } from 'yup';
import { foldEmail, isEmail, languageField } from '../auth/fields.ts';
import { ROLES } from '../billing/plans.ts';
import { choiceField, timeField, tokenField } from '../fields.ts';
import { LANGUAGE_CODES } from '../languages.ts';
import { pageSchema } from '../paging.ts';
import { noteField } from '../reports/report.ts';

export const TICKET_STATUSES = ['open', 'answered', 'closed'] as const;

/** Short enough to read out on the phone. */
export const referenceOf = (ticketId: string): string => ticketId.slice(0, 8).toUpperCase();

const addressField = tokenField('Invalid email address', foldEmail)
  .test('invalid_email', 'Invalid email address', (email) => email === undefined || isEmail(email))
  .meta({ format: 'email', description: "Required without a session. With one, the account's address is used." });

export const ticketRequestSchema = object({
  message: noteField()
    .defined()
    .default('')
    .test('message_required', 'Please describe your issue', (message) => Boolean(message))
    .meta({ required: true }),
  email: addressField,
  language: languageField().meta({ description: 'For the mail around the answer.' }),
});

export const guestTicketRequestSchema = ticketRequestSchema.shape({
  email: addressField.test('email_required', 'Please provide your email address so we can contact you', (email) =>
    Boolean(email),
  ),
});

export const ticketSchema = object({
  id: string().required(),
  status: string().oneOf(TICKET_STATUSES).required(),
  email: string().required().meta({ description: 'Where answers are sent.' }),
  message: string().required(),
  createdAt: timeField().required(),
  answers: array(object({ text: string().required(), at: timeField().required() }).required()).required(),
});
export const ticketsSchema = array(ticketSchema.required()).required();

export const queuedTicketSchema = ticketSchema.shape({
  role: string().oneOf(ROLES).required().meta({ description: "The sender's, when they wrote." }),
  emailVerified: boolean().required(),
  language: string().oneOf(LANGUAGE_CODES).required(),
});
export const queuedTicketsSchema = array(queuedTicketSchema.required()).required();
export const ticketQuerySchema = pageSchema.shape({ status: choiceField(TICKET_STATUSES) });
export const ticketAnswerSchema = object({ text: noteField().required('Required') });

export type TicketRequest = InferType<typeof ticketRequestSchema>;
export type Ticket = InferType<typeof ticketSchema>;
export type QueuedTicket = InferType<typeof queuedTicketSchema>;

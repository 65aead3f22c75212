import { array, number, object, string, type InferType } from 'yup';
import { choiceField, timeField, tokenField } from '../fields.ts';
import type { Operation } from '../messages.ts';
import { TOPICS } from '../topics.ts';

/** `sent` means that the mail server, the SMS provider or the local inbox took it. `skipped` was held back. */
export const DELIVERY_STATUSES = ['pending', 'sent', 'failed', 'expired', 'skipped'] as const;
export const CHANNELS = ['email', 'sms'] as const;

export const deliverySchema = object({
  id: string().required(),
  template: string().required(),
  channel: choiceField(CHANNELS).required(),
  status: choiceField(DELIVERY_STATUSES).required(),
  attempts: number().integer().required(),
  createdAt: timeField().required(),
  finishedAt: timeField().nullable().defined(),
});

const inboxItemSchema = object({
  id: string().required(),
  to: string().required(),
  subject: string().defined().meta({ description: 'Empty for a text message.' }),
  text: string().required(),
  createdAt: timeField().required(),
});

export const inboxQuerySchema = object({
  to: tokenField('to must be one address or phone number.').max(320, 'to may have at most ${max} characters.'),
});
export const inboxSchema = object({ items: array(inboxItemSchema.required()).required() });

/** What was sent to a user, newest first. The log holds neither addresses nor contents. */
export const EXPORT_DELIVERIES = {
  name: 'notifications.export_deliveries',
  topic: TOPICS.notificationRequests,
  request: object({ userId: string().required() }),
  reply: object({ items: array(deliverySchema.required()).required() }),
} satisfies Operation;

/** The newest of the local inbox. Where there is no such inbox, the problem is `not_found`. */
export const READ_INBOX = {
  name: 'notifications.read_inbox',
  topic: TOPICS.notificationRequests,
  request: inboxQuerySchema,
  reply: object({ items: array(inboxItemSchema.shape({ html: string().optional() }).required()).required() }),
} satisfies Operation;

export type Channel = (typeof CHANNELS)[number];
export type Delivery = InferType<typeof deliverySchema>;
export type Inbox = InferType<typeof inboxSchema>;
export type InboxItem = InferType<typeof READ_INBOX.reply>['items'][number];

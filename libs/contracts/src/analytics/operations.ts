import { array, number, object, string, type InferType } from 'yup';
import { affiliateOperation } from '../affiliate/operations.ts';
import { choiceField } from '../fields.ts';
import { ANALYTICS_EVENTS, MAX_EVENTS_AT_ONCE } from './events.ts';

const listMessage = `events must be a list of 1 to ${MAX_EVENTS_AT_ONCE} names.`;

export const eventBatchSchema = object({
  events: array(choiceField(ANALYTICS_EVENTS).required())
    // One name too many is enough to refuse a list, however long it is.
    .transform((sent: unknown) => (Array.isArray(sent) ? sent.slice(0, MAX_EVENTS_AT_ONCE + 1) : sent))
    .typeError(listMessage)
    .min(1, listMessage)
    .max(MAX_EVENTS_AT_ONCE, listMessage)
    .required(listMessage),
});

const eventCountSchema = object({
  event: string().oneOf(ANALYTICS_EVENTS).required(),
  today: number().integer().required().meta({ description: 'Since midnight UTC.' }),
  week: number().integer().required().meta({ description: 'In the last 7 days.' }),
  month: number().integer().required().meta({ description: 'In the last 30 days.' }),
  total: number().integer().required(),
});
export const eventCountsSchema = array(eventCountSchema.required()).required();

export type EventCount = InferType<typeof eventCountSchema>;

export const COUNT_EVENTS = affiliateOperation('count_events', eventBatchSchema, object({}));
export const READ_EVENT_COUNTS = affiliateOperation(
  'read_event_counts',
  object({}),
  object({ items: eventCountsSchema }),
);

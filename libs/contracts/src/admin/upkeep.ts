import { array, number, object, string, type InferType } from 'yup';
import { choiceField, timeField, tokenField } from '../fields.ts';
import type { Operation } from '../messages.ts';
import { TOPICS } from '../topics.ts';
import { byAdmin } from './audit.ts';

const REQUEST_TOPICS = {
  scan: TOPICS.scanRequests,
  auth: TOPICS.authRequests,
  reports: TOPICS.reportRequests,
  notifications: TOPICS.notificationRequests,
  affiliate: TOPICS.affiliateRequests,
};

export type ServiceName = keyof typeof REQUEST_TOPICS;
export const SERVICE_NAMES = Object.keys(REQUEST_TOPICS) as ServiceName[];

const deadLetterSchema = object({
  id: string().required(),
  topic: string().required(),
  reason: string().required(),
  failedAt: timeField().required(),
});

const upkeepSchema = object({
  outbox: number().integer().required().meta({ description: 'Events that it has yet to publish.' }),
  incoming: number()
    .integer()
    .nullable()
    .defined()
    .meta({ description: 'Events that it has yet to handle. Null when the broker does not say.' }),
  jobs: number().integer().nullable().defined().meta({ description: 'Waiting jobs. Null when it has no queue.' }),
  deadLetterCount: number().integer().required(),
  deadLetters: array(deadLetterSchema.required()).required().meta({ description: 'The oldest ones.' }),
});

const serviceHealthSchema = object({
  service: string().oneOf(SERVICE_NAMES).required(),
  ms: number().integer().required().meta({ description: 'How long the gateway waited.' }),
  state: upkeepSchema.nullable().defined().meta({ description: 'Null when no replica answered.' }),
});
export const healthSchema = array(serviceHealthSchema.required()).required();

const letterIdSchema = object({
  id: tokenField('id must be a string.')
    .matches(/^[\w-]{1,64}$/u)
    .required(),
});
export const deadLetterAddressSchema = letterIdSchema.shape({ service: choiceField(SERVICE_NAMES).required() });

const letterRequest = byAdmin(letterIdSchema);
const nothing = object({});

interface UpkeepOperations {
  read: Operation<typeof nothing, typeof upkeepSchema>;
  replay: Operation<typeof letterRequest, typeof nothing>;
  discard: Operation<typeof letterRequest, typeof nothing>;
}

/** What every service answers about itself. */
export function upkeepOperations(service: ServiceName): UpkeepOperations {
  const topic = REQUEST_TOPICS[service];
  return {
    read: { name: `${service}.read_upkeep`, topic, request: nothing, reply: upkeepSchema },
    replay: { name: `${service}.replay_dead_letter`, topic, request: letterRequest, reply: nothing },
    discard: { name: `${service}.discard_dead_letter`, topic, request: letterRequest, reply: nothing },
  };
}

export type Upkeep = InferType<typeof upkeepSchema>;
export type ServiceHealth = InferType<typeof serviceHealthSchema>;
export type DeadLetterAddress = InferType<typeof deadLetterAddressSchema>;

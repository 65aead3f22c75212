import type { FieldsSchema, OutputOf } from './fields-schema.ts';
import type { Topic } from './topics.ts';

/** A request that the gateway sends to a service, and the reply that it gets. */
export interface Operation<Request extends FieldsSchema = FieldsSchema, Reply extends FieldsSchema = FieldsSchema> {
  name: string;
  topic: Topic;
  request: Request;
  reply: Reply;
}

/** Makes a service's operations. Their names begin with the service's, which is how the gateway picks its seal. */
export function operationsOf(service: string, topic: Topic) {
  return <Request extends FieldsSchema, Reply extends FieldsSchema>(
    name: string,
    request: Request,
    reply: Reply,
  ): Operation<Request, Reply> => ({ name: `${service}.${name}`, topic, request, reply });
}

export type RequestOf<O extends Operation> = OutputOf<O['request']>;
export type ReplyOf<O extends Operation> = OutputOf<O['reply']>;

/** A fact that a service publishes. Events are not sealed, so any secret or pasted text in them is. */
export interface EventType<Data extends FieldsSchema = FieldsSchema> {
  name: string;
  topic: Topic;
  data: Data;
}

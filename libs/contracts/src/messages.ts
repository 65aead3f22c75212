import type { AnyObjectSchema } from 'yup';
import type { Topic } from './topics.ts';

/** A request that the gateway sends to a service, and the reply that it gets. */
export interface Operation<
  Request extends AnyObjectSchema = AnyObjectSchema,
  Reply extends AnyObjectSchema = AnyObjectSchema,
> {
  name: string;
  topic: Topic;
  request: Request;
  reply: Reply;
}

/** A fact that a service publishes. Events are not sealed, so they hold no secret and no pasted text. */
export interface EventType<Data extends AnyObjectSchema = AnyObjectSchema> {
  name: string;
  topic: Topic;
  data: Data;
}

import { mixed, number, object, string, type InferType } from 'yup';

export const eventSchema = object({
  id: string().uuid().required(),
  type: string().required(),
  /** The entity that the event is about, and its version: events can overtake each other. */
  key: string().required(),
  version: number().integer().required(),
  occurredAt: string().datetime().required(),
  requestId: string().optional(),
  data: mixed().required(),
});

export type Event<Data = unknown> = Omit<InferType<typeof eventSchema>, 'data'> & { data: Data };

import { object, string, type AnyObject, type InferType, type ObjectSchema } from 'yup';
import { operationsOf } from '../messages.ts';
import { TOPICS } from '../topics.ts';

export const emptySchema = object({});

/** What the gateway knows of anyone who calls. None of it is taken from the request's body. */
const visitorSchema = object({
  /** A keyed hash of their address. */
  network: string().required(),
  /** Where this site is, for links that lead back to it. */
  origin: string().required(),
  userAgent: string().defined(),
  /** The cookie that a browser gets when it signs in. */
  deviceToken: string().optional(),
  /** The partner whose link they followed last. */
  referrer: object({ code: string().required(), userId: string().required() }).optional().default(undefined),
});

const actorSchema = visitorSchema.shape({ userId: string().required(), sessionId: string().required() });

export type Visitor = InferType<typeof visitorSchema>;
export type Actor = InferType<typeof actorSchema>;

export function fromVisitor<T extends AnyObject>(body: ObjectSchema<T>): ObjectSchema<T & Visitor> {
  return body.concat(visitorSchema) as unknown as ObjectSchema<T & Visitor>;
}

export function signedIn<T extends AnyObject>(body: ObjectSchema<T>): ObjectSchema<T & Actor> {
  return body.concat(actorSchema) as unknown as ObjectSchema<T & Actor>;
}

export const authOperation = operationsOf('auth', TOPICS.authRequests);

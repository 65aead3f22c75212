import { object, string, type AnyObject, type AnyObjectSchema, type InferType, type ObjectSchema } from 'yup';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';

const adminSchema = object({ adminId: string().required() });
export type Admin = InferType<typeof adminSchema>;

/** A request that the gateway sends only for an admin. */
export function byAdmin<T extends AnyObject>(body: ObjectSchema<T>): ObjectSchema<T & Admin> {
  return body.concat(adminSchema) as AnyObjectSchema as ObjectSchema<T & Admin>;
}

/** Any service publishes this in the transaction of an admin's action. Keyed by the admin's id. */
export const ADMIN_ACTED = {
  name: 'admin.acted',
  topic: TOPICS.audit,
  data: adminSchema.shape({
    /** Such as `campaign.confirmed`. */
    action: string().required(),
    /** The id of what was acted on. Never a secret, an email address or pasted text. */
    target: string().defined(),
    detail: object().optional().default(undefined),
  }),
} satisfies EventType;

export type AdminAction = InferType<typeof ADMIN_ACTED.data>;

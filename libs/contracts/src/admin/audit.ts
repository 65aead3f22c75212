import { array, object, string, type AnyObject, type InferType, type ObjectSchema } from 'yup';
import { timeField } from '../fields.ts';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';

const adminSchema = object({ adminId: string().required() });
export type Admin = InferType<typeof adminSchema>;

/** A request that the gateway sends only for an admin. */
export function byAdmin<T extends AnyObject>(body: ObjectSchema<T>): ObjectSchema<T & Admin> {
  return body.concat(adminSchema) as unknown as ObjectSchema<T & Admin>;
}

/** Any service publishes this in the transaction of an admin's action. Keyed by the admin's id. */
export const ADMIN_ACTED = {
  name: 'admin.acted',
  topic: TOPICS.audit,
  data: adminSchema.shape({
    /** Such as `campaign.confirmed`. */
    action: string().required(),
    /** The id of what was acted on. Never a secret, an email address or pasted text. A user's only in a `user.` action. */
    target: string().defined(),
    detail: object().optional().default(undefined),
  }),
} satisfies EventType;

const auditEntrySchema = object({
  id: string().required(),
  at: timeField().required(),
  admin: string().nullable().defined().meta({
    description: 'Their address, or `scamsieve admin` for the command line. Null once the account is deleted.',
  }),
  action: string().required(),
  target: string()
    .nullable()
    .defined()
    .meta({ description: "An id, or a user's address. Null for a deleted account." }),
  detail: object().nullable().defined(),
});
export const auditLogSchema = array(auditEntrySchema.required()).required();

export type AuditEntry = InferType<typeof auditEntrySchema>;
export type AdminAction = InferType<typeof ADMIN_ACTED.data>;

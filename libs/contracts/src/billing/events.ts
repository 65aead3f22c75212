import { boolean, number, object, string } from 'yup';
import type { EventType } from '../messages.ts';
import { TOPICS } from '../topics.ts';

/** `id` stands for the referred account, and only auth knows for which. */
const referralSchema = object({ id: string().uuid().required(), code: string().required() });

/** Keyed by the user's id. A partner's own second account has no `referral`. */
export const USER_SIGNED_UP = {
  name: 'auth.user_signed_up',
  topic: TOPICS.authEvents,
  data: object({ userId: string().required(), referral: referralSchema.optional().default(undefined) }),
} satisfies EventType;

const cents = number().integer().min(0).required();

/** All that is known of a referred account's invoice, so the event with the highest version is enough by itself. */
const invoiceSchema = object({
  invoiceId: string().uuid().required(),
  referral: referralSchema.required(),
  paidAt: string().datetime().required(),
  totalCents: cents,
  netCents: cents,
  paidCents: cents,
  refundedCents: cents,
  demo: boolean().required(),
});

/** Both are keyed by `invoiceId`. */
export const INVOICE_PAID = {
  name: 'auth.invoice_paid',
  topic: TOPICS.authEvents,
  data: invoiceSchema,
} satisfies EventType;

/** `refundedCents` has changed. It falls again when a refund fails. */
export const INVOICE_REFUNDED = { ...INVOICE_PAID, name: 'auth.invoice_refunded' } satisfies EventType;

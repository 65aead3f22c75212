import type { Sql } from '@scamsieve/platform/database/database';
import type { StripeApi } from './stripe-api.ts';

const CLAIM_DUE = `
  WITH claimed AS (
    UPDATE auth.customers SET email_due_at = now() + interval '10 minutes'
    WHERE id = (
      SELECT id FROM auth.customers WHERE email_due_at <= now() AND user_id IS NOT NULL LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING id, user_id
  ) SELECT claimed.id, email FROM claimed JOIN auth.users ON users.id = user_id`;

// If the address changed again during the call, it is due once more.
const SETTLE = `
  UPDATE auth.customers SET email_due_at = CASE WHEN email <> $2 THEN now() END
  FROM auth.users WHERE customers.id = $1 AND users.id = user_id`;

/** Has Stripe told of the user's new address, to which it sends their receipts. */
export async function noteNewEmail(transaction: Sql, userId: string): Promise<void> {
  await transaction.query('UPDATE auth.customers SET email_due_at = now() WHERE user_id = $1', [userId]);
}

/** A call that fails is made again when its claim runs out. */
export async function sendNewEmail(sql: Sql, stripe: StripeApi): Promise<void> {
  const [customer] = await sql.query<{ id: string; email: string }>(CLAIM_DUE);
  if (!customer) return;
  await stripe.changeEmail(customer.id, customer.email);
  await sql.query(SETTLE, [customer.id, customer.email]);
}

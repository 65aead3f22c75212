import { Injectable } from '@nestjs/common';
import type { DemoAction } from '@scamsieve/contracts/billing/billing';
import { INVOICE_PAID, INVOICE_REFUNDED } from '@scamsieve/contracts/billing/events';
import { OFFERS } from '@scamsieve/contracts/billing/plans';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { randomUUID } from 'node:crypto';
import type { InferType } from 'yup';
import { StripeApi } from '../billing/stripe-api.ts';
import { listSubscriptions } from '../billing/subscriptions.ts';
import type { Terms } from '../billing/terms.ts';
import { findReferral, type Referral } from './referrals.ts';
import { listPaidInvoices, readPayments, readRefunded, type PaidInvoice } from './stripe-invoices.ts';

type Row = Omit<InferType<typeof INVOICE_PAID.data>, 'paidAt'> & { paidAt: Date; version: number };

interface Known {
  sourceId: string;
  paymentIds: string[];
  isRecent: boolean;
}

const ROW = `
  id AS "invoiceId", referral, paid_at AS "paidAt", total_cents AS "totalCents", net_cents AS "netCents",
  paid_cents AS "paidCents", refunded_cents AS "refundedCents", demo, version`;

const KNOWN = `
  SELECT source_id AS "sourceId", payment_ids AS "paymentIds", paid_at > now() - interval '70 days' AS "isRecent"
  FROM auth.referred_invoices`;

const ADD = `
  INSERT INTO auth.referred_invoices
    (source_id, user_id, referral, payment_ids, paid_at, total_cents, net_cents, paid_cents, demo)
  VALUES ($1, (SELECT id FROM auth.users WHERE id = $2), $3, $4, $5, $6, $7, $8, $9)
  ON CONFLICT (source_id) DO NOTHING RETURNING ${ROW}`;

const NOTE_READING = `
  WITH latest AS (UPDATE auth.referred_invoices SET read_at = $2 WHERE source_id = $1 AND read_at <= $2 RETURNING id)
  SELECT * FROM latest`;

const REFUND = `
  WITH changed AS (
    UPDATE auth.referred_invoices SET refunded_cents = $2, version = version + 1
    WHERE source_id = $1 AND refunded_cents <> $2 RETURNING ${ROW}
  ) SELECT * FROM changed`;

const LAST_IN_DEMO = `
  SELECT source_id AS "sourceId", paid_cents AS "paidCents" FROM auth.referred_invoices
  WHERE user_id = $1 AND demo ORDER BY paid_at DESC LIMIT 1`;

/** Publishes what referred accounts pay and get back. Like plans, it is read from Stripe and not from its events. */
@Injectable()
export class Invoices {
  constructor(
    private readonly database: Database,
    private readonly stripe: StripeApi,
    private readonly outbox: Outbox,
  ) {}

  /** Finds new invoices, and refunds of recent ones. The customer's subscriptions must have been read first. */
  async catchUp(customerId: string, userId: string): Promise<void> {
    const referral = await findReferral(this.database, userId);
    if (!referral) return;
    const subscriptions = (await listSubscriptions(this.database, userId)).map(({ id }) => id);
    const paid = await this.stripe.call((stripe) => listPaidInvoices(stripe, customerId, subscriptions));
    const known = await this.database.query<Known>(`${KNOWN} WHERE user_id = $1`, [userId]);
    for (const invoice of paid) {
      const found = known.find(({ sourceId }) => sourceId === invoice.sourceId);
      if (found?.isRecent) await this.readRefunds(found);
      if (found) continue;
      const paymentIds = await this.stripe.call((stripe) => readPayments(stripe, invoice.sourceId));
      await this.readRefunds({ ...invoice, paymentIds }, (sql) => this.add(sql, userId, referral, invoice, paymentIds));
    }
  }

  /** For news of a refund or a dispute, however old the invoice is and whether or not its account is still there. */
  async reviewPayment(paymentId: string): Promise<void> {
    const known = await this.database.query<Known>(`${KNOWN} WHERE payment_ids @> ARRAY [$1]`, [paymentId]);
    for (const invoice of known) await this.readRefunds(invoice);
  }

  /** What Stripe would report after the same action. The account must be locked. */
  async playDemo(sql: Sql, userId: string, action: DemoAction['action'], { offer }: Terms): Promise<void> {
    const referral = await findReferral(sql, userId);
    if (referral && (action === 'pay' || action === 'renew')) {
      const { cents } = OFFERS[offer];
      const amounts = { totalCents: cents, netCents: cents, paidCents: cents };
      const invoice = { sourceId: `demo_${randomUUID()}`, paidAt: new Date(), ...amounts, demo: true };
      await this.add(sql, userId, referral, invoice, []);
    } else if (referral && action === 'refund') {
      const [last] = await sql.query<PaidInvoice>(LAST_IN_DEMO, [userId]);
      if (last) await this.refund(sql, last.sourceId, last.paidCents);
    }
  }

  /** A new invoice is stored `first`, in the same transaction, so that it is never known without its refunds. */
  private async readRefunds(
    { sourceId, paymentIds }: Omit<Known, 'isRecent'>,
    first?: (sql: Sql) => Promise<void>,
  ): Promise<void> {
    const [{ readAt }] = (await this.database.query('SELECT now()::text AS "readAt"')) as [{ readAt: string }];
    const cents = await this.stripe.call((stripe) => readRefunded(stripe, paymentIds));
    await this.database.transaction(async (sql) => {
      await first?.(sql);
      // A slow reading must not undo a later one.
      if ((await sql.query(NOTE_READING, [sourceId, readAt])).length > 0) await this.refund(sql, sourceId, cents);
    });
    this.outbox.publishSoon();
  }

  private async add(
    sql: Sql,
    userId: string,
    referral: Referral,
    { sourceId, paidAt, totalCents, netCents, paidCents, demo }: PaidInvoice,
    paymentIds: string[],
  ): Promise<void> {
    const values = [sourceId, userId, referral, paymentIds, paidAt, totalCents, netCents, paidCents, demo];
    await this.publish(sql, INVOICE_PAID, await sql.query<Row>(ADD, values));
  }

  private async refund(sql: Sql, sourceId: string, cents: number): Promise<void> {
    await this.publish(sql, INVOICE_REFUNDED, await sql.query<Row>(REFUND, [sourceId, cents]));
  }

  private publish(sql: Sql, type: typeof INVOICE_PAID, rows: Row[]): Promise<void> {
    const events = rows.map(({ version, paidAt, ...invoice }) => ({
      key: invoice.invoiceId,
      version,
      data: { ...invoice, paidAt: paidAt.toISOString() },
    }));
    return this.outbox.add(sql, type, events);
  }
}

import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { Log } from '@scamsieve/platform/log';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { Announcer } from '../access/announcer.ts';
import { Invoices } from '../referrals/invoices.ts';
import { LOG, SETTINGS, type AuthSettings } from '../settings.ts';
import { lockAccount, type Account } from '../users/accounts.ts';
import { sendNewEmail } from './customer-emails.ts';
import { StripeApi } from './stripe-api.ts';
import { Subscriptions } from './subscriptions.ts';
import { isRunning } from './terms.ts';

const HOUR_MS = 3_600_000;
const CHECK_MS = 2000;

const CLAIM_DUE = `
  WITH claimed AS (
    UPDATE auth.customers SET check_at = now() + interval '10 minutes'
    WHERE id = (SELECT id FROM auth.customers WHERE check_at <= now() ORDER BY check_at LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, user_id AS "userId"
  ) SELECT * FROM claimed`;

export interface Customer {
  id: string;
  /** Null once the account is deleted. */
  userId: string | null;
}

export async function findCustomer(sql: Sql, by: 'id' | 'user_id', value: string): Promise<Customer | undefined> {
  return (await sql.query<Customer>(`SELECT id, user_id AS "userId" FROM auth.customers WHERE ${by} = $1`, [value]))[0];
}

/** Has Stripe asked about the user's customer after `delay`. If the account is gone by then, it is deleted there. */
export async function checkCustomer(sql: Sql, userId: string, delay = '0'): Promise<void> {
  await sql.query('UPDATE auth.customers SET check_at = now() + $2::interval WHERE user_id = $1', [userId, delay]);
}

/** Keeps accounts in step with their customers at Stripe. */
@Injectable()
export class Customers implements OnModuleInit, OnModuleDestroy {
  private checking: Recurring | undefined;

  constructor(
    private readonly database: Database,
    private readonly stripe: StripeApi,
    private readonly subscriptions: Subscriptions,
    private readonly invoices: Invoices,
    private readonly announcer: Announcer,
    private readonly outbox: Outbox,
    @Inject(SETTINGS) private readonly settings: AuthSettings,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onModuleInit(): void {
    const { STRIPE_SECRET_KEY, PUBLIC_URL } = this.settings;
    if (!STRIPE_SECRET_KEY || !PUBLIC_URL) return;
    const check = async (): Promise<void> => {
      await sendNewEmail(this.database, this.stripe);
      await this.checkOne(new URL(PUBLIC_URL).origin);
    };
    this.checking = new Recurring('Checking a customer', CHECK_MS, check, this.log);
  }

  async onModuleDestroy(): Promise<void> {
    await this.checking?.stop();
  }

  async provide(account: Account): Promise<Customer> {
    const known = await findCustomer(this.database, 'user_id', account.id);
    if (known) return known;
    const id = await this.stripe.createCustomer(account);
    const insert = 'INSERT INTO auth.customers (id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id';
    if ((await this.database.query(insert, [id, account.id])).length === 0) await this.stripe.deleteCustomer(id);
    return this.provide(account);
  }

  /** Reads the state from Stripe, not from an event, so the order and number of events do not matter. */
  async refresh({ id, userId }: Customer, origin: string): Promise<void> {
    if (!userId) return;
    const [{ readAt }] = (await this.database.query('SELECT now()::text AS "readAt"')) as [{ readAt: string }];
    const reported = await this.stripe.readSubscriptions(id);
    const ends = reported.filter((terms) => isRunning(terms, Date.now())).map(({ periodEnd }) => periodEnd.getTime());
    const checkAt = ends.length > 0 ? new Date(Math.max(Math.min(...ends), Date.now()) + 2 * HOUR_MS) : null;
    await this.database.transaction(async (sql) => {
      const account = await lockAccount(sql, userId);
      const isLatest = await sql.query(
        `WITH latest AS (UPDATE auth.customers SET read_at = $2, check_at = $3 WHERE id = $1 AND read_at <= $2 RETURNING id)
         SELECT * FROM latest`,
        [id, readAt, checkAt],
      );
      if (isLatest.length > 0) await this.subscriptions.apply(sql, account, reported, origin);
    });
    this.outbox.publishSoon();
    await this.announcer.announceNow();
  }

  /** Makes up for webhooks that never came, and deletes the customers of deleted accounts. */
  private async checkOne(origin: string): Promise<void> {
    const [customer] = await this.database.query<Customer>(CLAIM_DUE);
    if (!customer) return;
    if (customer.userId) {
      await this.refresh(customer, origin);
      const { id, userId } = customer;
      await this.invoices.catchUp(id, userId).catch(async (error: unknown) => {
        // The refresh has put off the next check, perhaps for good.
        await checkCustomer(this.database, userId, '10 minutes');
        throw error;
      });
    } else {
      await this.stripe.deleteCustomer(customer.id);
      await this.database.query('DELETE FROM auth.customers WHERE id = $1', [customer.id]);
    }
    this.checking?.runSoon();
  }
}

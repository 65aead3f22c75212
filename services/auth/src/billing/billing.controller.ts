import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Actor } from '@scamsieve/contracts/auth/callers';
import type { Billing, Redirect } from '@scamsieve/contracts/billing/billing';
import {
  OPEN_CHECKOUT,
  OPEN_PORTAL,
  PLAY_DEMO,
  READ_BILLING,
  RECEIVE_WEBHOOK,
} from '@scamsieve/contracts/billing/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Invoices } from '../referrals/invoices.ts';
import { Attempts, HOUR } from '../requests/attempts.ts';
import { Writes } from '../requests/writes.ts';
import { lockActor } from '../sessions/session-rows.ts';
import { billingMode, SETTINGS, type AuthSettings } from '../settings.ts';
import { readAccount } from '../users/accounts.ts';
import { checkCustomer, Customers, findCustomer } from './customers.ts';
import { alreadySubscribed, noSubscription, playDemo } from './demo.ts';
import { StripeApi } from './stripe-api.ts';
import { findRunning, listSubscriptions, Subscriptions } from './subscriptions.ts';
import { isRunning, toSubscription } from './terms.ts';

async function readBilling(sql: Sql, userId: string): Promise<Billing> {
  const now = Date.now();
  const all = await listSubscriptions(sql, userId);
  const shown = all.find((terms) => isRunning(terms, now)) ?? all[0];
  return { subscription: shown ? toSubscription(shown, now) : null };
}

@Controller()
export class BillingController {
  constructor(
    private readonly database: Database,
    private readonly writes: Writes,
    private readonly attempts: Attempts,
    private readonly stripe: StripeApi,
    private readonly customers: Customers,
    private readonly subscriptions: Subscriptions,
    private readonly invoices: Invoices,
    @Inject(SETTINGS) private readonly settings: AuthSettings,
  ) {}

  @Handles(READ_BILLING)
  read(@Payload() { userId }: Actor): Promise<Billing> {
    return readBilling(this.database, userId);
  }

  @Handles(OPEN_CHECKOUT)
  async checkOut(
    @Payload() command: RequestOf<typeof OPEN_CHECKOUT>,
    @Ctx() context: HandlerContext,
  ): Promise<Redirect> {
    const { userId, offer, origin } = command;
    if (billingMode(this.settings) === 'demo') {
      if (await findRunning(this.database, userId, true)) throw alreadySubscribed();
      return { url: `${origin}/checkout/demo?offer=${offer}` };
    }
    await this.writes.refuseRepeats(context);
    await this.countStripeCall(userId);
    const customer = await this.customers.provide(await readAccount(this.database, userId));
    // A payment whose webhook is still on its way must not be made twice.
    await this.customers.refresh(customer, origin);
    if (await findRunning(this.database, userId, false)) throw alreadySubscribed();
    const url = await this.stripe.openCheckout(customer.id, offer, origin);
    return this.writes.once(context, async (sql) => {
      await checkCustomer(sql, userId, '1 hour');
      return { url };
    });
  }

  @Handles(OPEN_PORTAL)
  async openPortal(@Payload() { userId, origin }: Actor): Promise<Redirect> {
    if (billingMode(this.settings) === 'demo') return { url: `${origin}/checkout/demo` };
    const customer = await findCustomer(this.database, 'user_id', userId);
    if (!customer) throw noSubscription();
    await this.countStripeCall(userId);
    return { url: await this.stripe.openPortal(customer.id, origin) };
  }

  @Handles(PLAY_DEMO)
  play(@Payload() command: RequestOf<typeof PLAY_DEMO>, @Ctx() context: HandlerContext): Promise<Billing> {
    if (billingMode(this.settings) !== 'demo') throw new ProblemError('not_found', 'This server has no Demo Mode.');
    return this.writes.once(context, async (sql) => {
      const account = await lockActor(sql, command);
      const terms = playDemo(await findRunning(sql, account.id, true), command, new Date());
      await this.subscriptions.apply(sql, account, [terms], command.origin);
      await this.invoices.playDemo(sql, account.id, command.action, terms);
      return readBilling(sql, account.id);
    });
  }

  /** A failure is answered with an error, and Stripe then sends the event again. */
  @Handles(RECEIVE_WEBHOOK)
  async receive(@Payload() { body, signature, origin }: RequestOf<typeof RECEIVE_WEBHOOK>): Promise<object> {
    const event = await this.stripe.verify(body, signature);
    const { customer: id, payment_intent: payment } = event.data.object as {
      customer?: unknown;
      payment_intent?: unknown;
    };
    const customer = typeof id === 'string' ? await findCustomer(this.database, 'id', id) : undefined;
    if (customer?.userId) {
      if (event.type === 'charge.refunded') await this.stripe.endRefunded(customer.id, event.data.object);
      await this.customers.refresh(customer, origin);
      await this.invoices.catchUp(customer.id, customer.userId);
    }
    if (typeof payment === 'string') await this.invoices.reviewPayment(payment);
    return {};
  }

  /** Stripe limits the operator's calls, so one user must not use them up. */
  private countStripeCall(userId: string): Promise<void> {
    return this.attempts.spend(this.database, [{ of: ['stripe', userId], most: 30, seconds: HOUR }]);
  }
}

import { Inject, Injectable } from '@nestjs/common';
import { CURRENCY, OFFER_IDS, OFFERS, type OfferId } from '@scamsieve/contracts/billing/plans';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Log } from '@scamsieve/platform/log';
import type Stripe from 'stripe';
import { LOG, SETTINGS, type AuthSettings } from '../settings.ts';
import type { Account } from '../users/accounts.ts';
import { termsOf } from './stripe-terms.ts';
import type { Terms } from './terms.ts';

const TIMEOUT_MS = 4000;
const PRODUCT_NAMES: Record<OfferId, string> = {
  pro_monthly: 'ScamSieve Pro, monthly',
  pro_yearly: 'ScamSieve Pro, yearly',
  family_monthly: 'ScamSieve Family, monthly',
};

/** Holds the amount, so that a new price in the catalogue becomes a new one at Stripe. */
const lookupKeyOf = (offer: OfferId): string => `scamsieve_${offer}_${CURRENCY}_${OFFERS[offer].cents}`;

export const idOf = (value: string | { id?: string } | null): string | undefined =>
  typeof value === 'string' ? value : value?.id;

/** Every call to Stripe goes through `call`. Any failure is `provider_failed`. */
@Injectable()
export class StripeApi {
  private client: Promise<Stripe> | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: AuthSettings,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async verify(body: string, signature: string): Promise<Stripe.Event> {
    const { webhooks } = await this.connect();
    try {
      return webhooks.constructEvent(body, signature, this.settings.STRIPE_WEBHOOK_SECRET ?? '');
    } catch {
      throw new ProblemError('invalid_signature', 'The Stripe-Signature header is missing, wrong or too old.');
    }
  }

  createCustomer({ id, email, language }: Account): Promise<string> {
    const customer = { email, preferred_locales: [language], metadata: { scamsieve_user: id } };
    return this.call(async ({ customers }) => (await customers.create(customer)).id);
  }

  changeEmail(id: string, email: string): Promise<unknown> {
    return this.call(({ customers }) => customers.update(id, { email }));
  }

  /** Also cancels the customer's subscriptions. */
  deleteCustomer(id: string): Promise<unknown> {
    return this.call(({ customers }) =>
      customers.del(id).catch((error: Stripe.errors.StripeError) => {
        if (error.code !== 'resource_missing') throw error;
      }),
    );
  }

  /** Earlier checkouts are closed, so that two tabs cannot buy two subscriptions. */
  openCheckout(customer: string, offer: OfferId, origin: string): Promise<string> {
    return this.call(async (stripe) => {
      const { sessions } = stripe.checkout;
      const [prices, open] = await Promise.all([this.prices(stripe), sessions.list({ customer, status: 'open' })]);
      await Promise.all(open.data.map(({ id }) => sessions.expire(id)));
      const { url } = await sessions.create({
        mode: 'subscription',
        customer,
        line_items: [{ price: prices.get(offer), quantity: 1 }],
        success_url: `${origin}/profile?checkout=done`,
        cancel_url: `${origin}/pricing`,
      });
      return url as string;
    });
  }

  openPortal(customer: string, origin: string): Promise<string> {
    const session = { customer, return_url: `${origin}/profile` };
    return this.call(async ({ billingPortal }) => (await billingPortal.sessions.create(session)).url);
  }

  /** Oldest first. */
  readSubscriptions(customer: string): Promise<Terms[]> {
    return this.call(async ({ subscriptions }) => {
      const { data } = await subscriptions.list({ customer, status: 'all', limit: 100 });
      return data.flatMap((subscription) => termsOf(subscription) ?? []).reverse();
    });
  }

  /** A full refund of the current period ends its subscription. Stripe itself would go on charging. */
  endRefunded(customer: string, { refunded, payment_intent: intent }: Stripe.Charge): Promise<void> {
    return this.call(async ({ invoicePayments, subscriptions }) => {
      if (!refunded || !intent) return;
      const payments = await invoicePayments.list({
        payment: { type: 'payment_intent', payment_intent: idOf(intent) },
      });
      const invoices = payments.data.map(({ invoice }) => idOf(invoice));
      for (const subscription of (await subscriptions.list({ customer })).data) {
        if (!termsOf(subscription) || !invoices.includes(idOf(subscription.latest_invoice))) continue;
        await subscriptions.update(subscription.id, { metadata: { refunded: 'true' } });
        await subscriptions.cancel(subscription.id);
      }
    });
  }

  /** Makes those that Stripe lacks: all of them, so that the portal can offer a change of plan. */
  private async prices({ prices }: Stripe): Promise<Map<OfferId, string>> {
    const { data } = await prices.list({ lookup_keys: OFFER_IDS.map(lookupKeyOf), active: true });
    const find = async (offer: OfferId): Promise<Stripe.Price> =>
      data.find((price) => price.lookup_key === lookupKeyOf(offer)) ??
      prices.create({
        lookup_key: lookupKeyOf(offer),
        transfer_lookup_key: true,
        currency: CURRENCY,
        unit_amount: OFFERS[offer].cents,
        recurring: { interval: OFFERS[offer].interval },
        product_data: { name: PRODUCT_NAMES[offer] },
        metadata: { scamsieve_offer: offer },
      });
    return new Map(await Promise.all(OFFER_IDS.map(async (offer) => [offer, (await find(offer)).id] as const)));
  }

  async call<T>(work: (stripe: Stripe) => Promise<T>): Promise<T> {
    return work(await this.connect()).catch(({ type, code, statusCode }: Stripe.errors.StripeError) => {
      // Stripe's messages can quote an address or part of the key.
      this.log.warn({ type, code, statusCode }, 'A call to Stripe failed');
      throw new ProblemError('provider_failed', 'The payment service did not answer as it should. Please try again.');
    });
  }

  private connect(): Promise<Stripe> {
    const { STRIPE_SECRET_KEY, STRIPE_API_URL } = this.settings;
    if (!STRIPE_SECRET_KEY) throw new ProblemError('not_configured', 'This server does not take payments.');
    const { hostname: host, port, protocol: scheme } = new URL(STRIPE_API_URL);
    const protocol = scheme === 'http:' ? 'http' : 'https';
    const address = { host, protocol, port: port || { http: 80, https: 443 }[protocol] } as const;
    return (this.client ??= import('stripe').then(
      ({ default: Client }) =>
        new Client(STRIPE_SECRET_KEY, { ...address, timeout: TIMEOUT_MS, maxNetworkRetries: 1, telemetry: false }),
    ));
  }
}

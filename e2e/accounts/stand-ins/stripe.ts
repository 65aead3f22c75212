import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const KEY = 'sk_test_stand_in';
const WEBHOOK_SECRET = 'whsec_stand_in';
const PERIOD_SECONDS = { month: 30 * 86_400, year: 365 * 86_400 };

const now = () => Math.floor(Date.now() / 1000);
const list = (data) => ({ object: 'list', has_more: false, data });

export function sign(body, { secret = WEBHOOK_SECRET, at = now() } = {}) {
  return `t=${at},v1=${createHmac('sha256', secret).update(`${at}.${body}`).digest('hex')}`;
}

/** The part of Stripe's API that is used, in its documented shapes. Events wait in `events` until they are delivered. */
export async function startStripe(siteUrl, onStop) {
  const objects = [];
  const all = (kind, fields = {}) =>
    objects.filter(
      (item) => item.object === kind && Object.entries(fields).every(([name, value]) => item[name] === value),
    );
  const one = (kind, id) => all(kind, { id })[0];
  let serial = 0;
  const make = (object, prefix, fields) => {
    objects.unshift({ id: `${prefix}_${++serial}`, object, ...fields });
    return objects[0];
  };
  const stripe = { events: [], isDown: false, all };
  const emit = (type, object) =>
    stripe.events.push(
      JSON.stringify({ id: `evt_${++serial}`, object: 'event', type, created: now(), data: { object } }, null, 2),
    );
  const change = (subscription, fields) => {
    Object.assign(subscription, fields);
    emit(`customer.subscription.${fields.status === 'canceled' ? 'deleted' : 'updated'}`, subscription);
    return subscription;
  };
  const cancel = (subscription) => change(subscription, { status: 'canceled', ended_at: now() });

  const routes = {
    'POST customers': (form) => make('customer', 'cus', { email: form.email }),
    'POST customers/:id': ({ email }, id) => Object.assign(one('customer', id), { email }),
    'DELETE customers/:id': (_form, id) => {
      all('subscription', { customer: id, status: 'active' }).forEach(cancel);
      return Object.assign(one('customer', id), { deleted: true });
    },
    'GET prices': (form) => list(all('price').filter((price) => Object.values(form).includes(price.lookup_key))),
    'POST prices': (form) =>
      make('price', 'price', {
        lookup_key: form.lookup_key,
        currency: form.currency,
        unit_amount: Number(form.unit_amount),
        recurring: { interval: form['recurring[interval]'] },
        metadata: { scamsieve_offer: form['metadata[scamsieve_offer]'] },
      }),
    'GET checkout/sessions': ({ customer, status }) => list(all('checkout.session', { customer, status })),
    'POST checkout/sessions': ({ customer, mode, success_url, ...form }) => {
      const price = one('price', form['line_items[0][price]']);
      const session = make('checkout.session', 'cs', { customer, mode, success_url, price, status: 'open' });
      return Object.assign(session, { url: `https://checkout.example/${session.id}` });
    },
    'POST checkout/sessions/:id/expire': (_form, id) =>
      Object.assign(one('checkout.session', id), { status: 'expired' }),
    'POST billing_portal/sessions': ({ customer }) =>
      make('billing_portal.session', 'bps', { url: `https://portal.example/${customer}` }),
    'GET subscriptions': ({ customer, status }) =>
      list(all('subscription', { customer }).filter((found) => status === 'all' || found.status !== 'canceled')),
    'POST subscriptions/:id': (form, id) =>
      change(one('subscription', id), { metadata: { refunded: form['metadata[refunded]'] } }),
    'DELETE subscriptions/:id': (_form, id) => cancel(one('subscription', id)),
    'GET invoices': ({ customer, status }) => list(all('invoice', { customer, status })),
    'GET invoice_payments': ({ invoice, status, 'payment[payment_intent]': intent }) =>
      list(
        invoice
          ? all('invoice_payment', { invoice, status })
          : all('invoice_payment').filter(({ payment }) => payment.payment_intent === intent),
      ),
    'GET refunds': ({ payment_intent }) => list(all('refund', { payment_intent })),
    'GET disputes': ({ payment_intent }) => list(all('dispute', { payment_intent })),
  };

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    const form = Object.fromEntries(new URLSearchParams(search || (await text(request))));
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (stripe.isDown) return answer(500, { error: { type: 'api_error' } });
    if (request.headers.authorization !== `Bearer ${KEY}`)
      return answer(401, { error: { type: 'invalid_request_error' } });
    const [id = ':id'] = /[a-z]+_\d+/.exec(pathname) ?? [];
    const route = routes[`${request.method} ${pathname.replace('/v1/', '').replace(id, ':id')}`];
    return route ? answer(200, route(form, id)) : answer(404, { error: { type: 'invalid_request_error' } });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onStop(() => server.close().closeAllConnections());

  /** Begins a period and charges for it. Returns the charge. */
  function bill(subscription, { start = now(), fails = false, discount = 0, tax = 0 } = {}) {
    const { customer, items } = subscription;
    const [item] = items.data;
    Object.assign(item, {
      current_period_start: start,
      current_period_end: start + PERIOD_SECONDS[item.price.recurring.interval],
    });
    const amount = item.price.unit_amount - discount + tax;
    const status = fails ? 'open' : 'paid';
    const invoice = make('invoice', 'in', {
      customer,
      status,
      currency: item.price.currency,
      total: amount,
      total_excluding_tax: amount - tax,
      amount_paid: fails ? 0 : amount,
      status_transitions: { paid_at: fails ? null : Math.min(start, now()) },
      parent: { type: 'subscription_details', subscription_details: { subscription: subscription.id } },
    });
    const payment_intent = `pi_${++serial}`;
    make('invoice_payment', 'inpay', {
      invoice: invoice.id,
      status,
      payment: { type: 'payment_intent', payment_intent },
    });
    change(subscription, { latest_invoice: invoice.id, status: fails ? 'past_due' : 'active' });
    emit(fails ? 'invoice.payment_failed' : 'invoice.paid', invoice);
    return make('charge', 'ch', { customer, payment_intent, amount, amount_refunded: 0, refunded: false });
  }

  /** Gives back `cents`, or else all that is left if `whole`, or else one cent. Returns the refund. */
  function refund(charge, { whole = false, cents = whole ? charge.amount - charge.amount_refunded : 1 }) {
    charge.amount_refunded += cents;
    emit('charge.refunded', Object.assign(charge, { refunded: charge.amount_refunded === charge.amount }));
    return make('refund', 're', { payment_intent: charge.payment_intent, amount: cents, status: 'succeeded' });
  }

  return Object.assign(stripe, {
    settings: {
      STRIPE_SECRET_KEY: KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: `http://127.0.0.1:${server.address().port}`,
    },
    sessionAt: (url) => all('checkout.session', { url })[0],
    bill,
    change,
    cancel,
    pay(url) {
      const [session] = all('checkout.session', { url, status: 'open', mode: 'subscription' });
      const fields = {
        status: 'incomplete',
        cancel_at: null,
        cancel_at_period_end: false,
        ended_at: null,
        metadata: {},
      };
      const subscription = make('subscription', 'sub', {
        ...fields,
        customer: session.customer,
        items: list([{ price: session.price }]),
      });
      emit('customer.subscription.created', subscription);
      const charge = bill(subscription);
      emit('checkout.session.completed', Object.assign(session, { status: 'complete' }));
      return { subscription, charge };
    },
    refund,
    failRefund: (made) => emit('refund.failed', Object.assign(made, { status: 'failed' })),
    closeDispute: ({ payment_intent, amount }, status) =>
      emit('charge.dispute.closed', make('dispute', 'du', { payment_intent, amount, status })),
    /** Resolves with the statuses. */
    async deliver(events = stripe.events.splice(0), signature = sign) {
      const statuses = [];
      for (const body of events) {
        const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature(body) };
        statuses.push((await fetch(`${siteUrl}/api/billing/webhook`, { method: 'POST', body, headers })).status);
      }
      return statuses;
    },
  });
}

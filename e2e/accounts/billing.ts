import { eventually } from '../support/client.ts';
import { hasRole, mailedToken, mailTo, newAddress, PASSWORD, register, verifiedMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';
import { sign } from './stand-ins/stripe.ts';

const DAY = 86_400;
const now = () => Math.floor(Date.now() / 1000);

export function billing(api) {
  const checkOut = async (member, offer = 'pro_monthly') =>
    (await member.ok('POST /api/billing/checkout', { offer })).url;
  const subscriptionOf = async (member) => (await member.ok('GET /api/billing')).subscription;
  async function subscriber(offer?) {
    const member = await verifiedMember(api);
    const bought = api.stripe.pay(await checkOut(member, offer));
    await api.stripe.deliver();
    await hasRole(api, member, 'premium');
    return { member, ...bought };
  }

  beforeEach(() => Object.assign(api.stripe, { events: [], isDown: false }));

  test.each([
    ['pro_monthly', 999, 'month', 'pro'],
    ['pro_yearly', 5999, 'year', 'pro'],
    ['family_monthly', 1199, 'month', 'family'],
  ])('%s costs %i cents a %s', async (offer, unit_amount, interval, plan) => {
    const { member, subscription } = await subscriber(offer);
    expect(subscription.items.data[0].price).toMatchObject({ unit_amount, currency: 'usd', recurring: { interval } });
    expect(await member.ok('GET /api/auth/user')).toMatchObject({ role: 'premium', plan });
    expect(await subscriptionOf(member)).toMatchObject({ offer, status: 'active', renews: true, demo: false });
    expect((await member.ok('POST /api/billing/portal')).url).toBe(`https://portal.example/${subscription.customer}`);
    expect(api.stripe.all('price')).toHaveLength(3);
  });

  test('nobody pays twice: an earlier checkout is closed, and a payment counts before its webhook', async () => {
    const member = await register(api);
    const [first, second] = [await checkOut(member), await checkOut(member, 'pro_yearly')];
    expect(api.stripe.sessionAt(first).status).toBe('expired');
    await hasRole(api, member, 'free');
    api.stripe.pay(second);
    expect(await member.outcome('POST /api/billing/checkout', { offer: 'pro_monthly' })).toBe('already_subscribed');
    await hasRole(api, member, 'premium');
  });

  test('a webhook with a wrong, old or missing signature changes nothing', async () => {
    const member = await register(api);
    api.stripe.pay(await checkOut(member));
    const signatures = [
      (body) => sign(body, { secret: 'whsec_other' }),
      (body) => sign(body, { at: now() - 600 }),
      (body) => sign(`${body} `),
      () => '',
    ];
    for (const signature of signatures)
      expect(await api.stripe.deliver(api.stripe.events.slice(-1), signature)).toEqual([400]);
    expect(await subscriptionOf(member)).toBeNull();
    expect(await member.outcome('POST /api/billing/demo', { action: 'pay' })).toBe('not_found');
  });

  test('events that come twice and out of order give the same plan and one mail', async () => {
    const member = await verifiedMember(api);
    const { subscription } = api.stripe.pay(await checkOut(member));
    const early = api.stripe.events.splice(0);
    expect(new Set(await api.stripe.deliver([...early.toReversed(), ...early]))).toEqual(new Set([200]));
    await hasRole(api, member, 'premium');
    api.stripe.cancel(subscription);
    await api.stripe.deliver([...api.stripe.events, ...early]);
    await hasRole(api, member, 'free');
    await mailTo(api, member.email, /plan has ended/);
    const { deliveries } = await member.ok('GET /api/account/export');
    expect(deliveries.map(({ template }) => template).sort()).toEqual(['plan_ended', 'plan_started', 'verify_email']);
  });

  test('a renewal extends the plan, and a failed one keeps it for five days', async () => {
    const { member, subscription } = await subscriber();
    const daysLeft = async () =>
      Math.round((Date.parse((await subscriptionOf(member)).periodEnd) / 1000 - now()) / DAY);
    const bill = (options) => (api.stripe.bill(subscription, options), api.stripe.deliver());
    await bill({ start: now() + 30 * DAY });
    expect(await daysLeft()).toBe(60);
    await bill({ fails: true });
    expect([(await subscriptionOf(member)).status, await daysLeft()]).toEqual(['past_due', 5]);
    await hasRole(api, member, 'premium');
    await mailTo(api, member.email, /did not go through/);
    await bill({ fails: true, start: now() - 6 * DAY });
    await hasRole(api, member, 'free');
    await bill({ start: now() - 6 * DAY });
    await hasRole(api, member, 'premium');
  });

  test.each([
    ['cancel_at_period_end', () => true],
    ['cancel_at', ({ items }) => items.data[0].current_period_end],
  ])('a cancellation by %s keeps what was paid for', async (field, valueFor) => {
    const { member, subscription } = await subscriber();
    api.stripe.change(subscription, { [field]: valueFor(subscription) });
    await api.stripe.deliver();
    expect(await subscriptionOf(member)).toMatchObject({ status: 'active', renews: false });
    await hasRole(api, member, 'premium');
  });

  test('only a whole refund of the current period ends the plan, at Stripe too', async () => {
    const { member, subscription, charge: earlier } = await subscriber();
    const current = api.stripe.bill(subscription);
    api.stripe.refund(earlier, { whole: true });
    api.stripe.refund(current, { whole: false });
    await api.stripe.deliver();
    expect((await subscriptionOf(member)).status).toBe('active');
    api.stripe.refund(current, { whole: true });
    await api.stripe.deliver();
    await hasRole(api, member, 'free');
    expect([(await subscriptionOf(member)).status, subscription.status]).toEqual(['refunded', 'canceled']);
  });

  test('while Stripe fails, a checkout and a webhook say so, and a later check makes up for it', async () => {
    const member = await register(api);
    api.stripe.pay(await checkOut(member));
    api.stripe.isDown = true;
    expect(await member.outcome('POST /api/billing/checkout', { offer: 'pro_monthly' })).toBe('provider_failed');
    expect(await api.stripe.deliver(api.stripe.events.slice(-1))).toEqual([502]);
    api.stripe.isDown = false;
    await query(
      api.databaseUrl,
      'UPDATE auth.customers SET check_at = now() WHERE user_id = $1 AND check_at IS NOT NULL',
      [member.id],
    );
    await eventually(() => hasRole(api, member, 'premium'));
  });

  test('a new address reaches Stripe once it is confirmed', async () => {
    const { member, subscription } = await subscriber();
    const [customer] = api.stripe.all('customer', { id: subscription.customer });
    const email = newAddress();
    await member.ok('POST /api/auth/change-email', { email, currentPassword: PASSWORD });
    const token = await mailedToken(api, email);
    expect(customer.email).toBe(member.email);
    await member.ok('POST /api/auth/verify-email', { token });
    await eventually(() => expect(customer.email).toBe(email));
  });

  test('deleting the account stops the payments', async () => {
    const { member, subscription } = await subscriber();
    await member.ok('DELETE /api/account', { currentPassword: PASSWORD });
    await eventually(() => expect(subscription.status).toBe('canceled'));
    expect(await api.stripe.deliver()).toEqual([200]);
  });
}

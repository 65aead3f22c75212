import { randomUUID } from 'node:crypto';
import { eventually, times } from '../../support/client.ts';
import { ledgerOf, recordReferralEvents } from '../../support/event-record.ts';
import { PASSWORD } from '../../support/members.ts';
import { query } from '../../support/postgres.ts';
import { approvedPartner, clicker, dashboardOf, decide, listed, shows, signUp } from './actions.ts';

const daysAgo = (days) => Math.floor(Date.now() / 1000) - days * 86_400;

export function commissions(api) {
  let record;
  beforeAll(async () => void (record = await recordReferralEvents(api.databaseUrl)));
  afterAll(() => record.stop());
  beforeEach(() => void (api.stripe.events = []));

  async function customerOf(partner, offer = 'pro_monthly') {
    const customer = await signUp(await clicker(api, partner.code));
    const bought = api.stripe.pay((await customer.ok('POST /api/billing/checkout', { offer })).url);
    return { customer, ...bought };
  }

  /** Delivers the waiting webhooks twice over and backwards, and waits for the partner's total. */
  async function earns(partner, totalEarnings) {
    const events = api.stripe.events.splice(0).reverse();
    expect(new Set((await times(2, () => api.stripe.deliver(events))).flat())).toEqual(new Set([200]));
    await shows(partner, { partner: { totalEarnings } });
  }

  const ledger = ({ code }) => ledgerOf(api.databaseUrl, code);
  const withNewIds = (events) => events.map((event) => ({ ...event, id: randomUUID() }));
  const owedRows = async ({ code }) =>
    (await api.boss.ok('GET /api/admin/affiliates/owed.csv')).split('\r\n').filter((row) => row.startsWith(code));

  test('click, register, pay, commission, refund: right to the cent, however the events are replayed', async () => {
    const partner = await approvedPartner(api);
    await clicker(api, partner.code);
    await clicker(api, partner.code);
    const { subscription, charge: first } = await customerOf(partner);
    await earns(partner, 3);
    // 30% of 9.95 is 2.985.
    const second = api.stripe.bill(subscription, { discount: 4, tax: 199 });
    api.stripe.bill(subscription, { fails: true });
    await earns(partner, 5.99);
    // 6.94 of 11.94 is kept, which is 5.7833 before tax and earns 1.735.
    api.stripe.refund(second, { cents: 500 });
    await earns(partner, 4.74);
    api.stripe.refund(first, { whole: true });
    await earns(partner, 1.74);

    const entries = [
      ['commission', 300],
      ['commission', 299],
      ['reversal', -125],
      ['reversal', -300],
    ];
    expect(await ledger(partner)).toEqual(entries);
    const dashboard = await dashboardOf(partner);
    expect(dashboard).toMatchObject({
      partner: { totalClicks: 3, totalConversions: 1 },
      stats: { conversionRate: 33.3, signUps: 1, waitingCents: 174, owedCents: 0 },
      recentActivity: [{ value: -3 }, { type: 'refund' }, { value: 2.99 }, { type: 'conversion' }, { type: 'click' }],
    });

    const events = await record.read(partner.code);
    expect(events.map(({ type }) => type.slice(5))).toEqual([
      'user_signed_up',
      ...['invoice_paid', 'invoice_paid', 'invoice_refunded', 'invoice_refunded'],
    ]);
    await record.publish([...events, ...withNewIds(events), ...withNewIds(events.toReversed())]);
    expect([await ledger(partner), await dashboardOf(partner)]).toEqual([entries, dashboard]);

    // The same story for another partner, who hears of it last event first.
    const twin = await approvedPartner(api);
    const story = JSON.stringify(events.toReversed())
      .replaceAll(partner.code, twin.code)
      .replace(/"[\da-f]{8}-(?=[\da-f]{4}-)/g, '"00000000-');
    await record.publish(JSON.parse(story));
    expect((await ledger(twin)).sort()).toEqual(entries.sort());
    expect((await dashboardOf(twin)).stats).toMatchObject({ signUps: 1, waitingCents: 174 });
  });

  test('what is past the refund window is exported and paid once, and a later refund is carried forward', async () => {
    const partner = await approvedPartner(api, { fullName: '=SUM(1,"2")' });
    const pay = (cents, paidCents) =>
      api.boss.outcome(`POST /api/admin/affiliates/${partner.partnerId}/payouts`, { cents, paidCents });
    const { subscription } = await customerOf(partner, 'pro_yearly');
    api.stripe.bill(subscription, { start: daysAgo(29) });
    await earns(partner, 36);
    expect([await owedRows(partner), await pay(1, 0)]).toEqual([[], 'more_than_owed']);

    const old = api.stripe.bill(subscription, { start: daysAgo(200) });
    await earns(partner, 54);
    expect(await owedRows(partner)).toEqual([
      `${partner.code},"'=SUM(1,""2"")",${partner.email},false,18.00,USD,0.00,false,${partner.partnerId}`,
    ]);
    // A refund comes between the export and the record of the transfer.
    api.stripe.refund(old, { cents: 1000 });
    await earns(partner, 51);
    expect(await pay(1801, 0)).toBe('more_than_owed');
    expect((await times(2, () => pay(1800, 0))).sort()).toEqual(['ok', 'payout_conflict']);
    api.stripe.refund(old, { cents: 2000 });
    await earns(partner, 45);
    expect(await listed(api, partner)).toMatchObject({ waitingCents: 3600, owedCents: -900, paidCents: 1800 });
    expect(await owedRows(partner)).toEqual([]);

    api.stripe.bill(subscription, { start: daysAgo(31) });
    await earns(partner, 63);
    expect((await owedRows(partner))[0]).toContain(',9.00,USD,18.00,');
    expect((await partner.ok('GET /api/account/export')).affiliate.ledger).toHaveLength(7);
    await decide(api, partner, 'rejected');
    expect(await owedRows(partner)).toEqual([]);
  });

  test('failed refunds and lost disputes count, even once the customer has deleted their account', async () => {
    const partner = await approvedPartner(api);
    const { customer, charge } = await customerOf(partner, 'family_monthly');
    const refund = api.stripe.refund(charge, { cents: 600 });
    await earns(partner, 1.8);
    await customer.ok('DELETE /api/account', { currentPassword: PASSWORD });
    api.stripe.failRefund(refund);
    api.stripe.closeDispute(charge, 'won');
    await earns(partner, 3.6);
    api.stripe.closeDispute(charge, 'lost');
    await earns(partner, 0);
    expect((await dashboardOf(partner)).partner.totalConversions).toBe(0);
  });

  test('an invoice paid while its partner is rejected never earns, and one whose webhook is lost is found', async () => {
    const partner = await approvedPartner(api);
    const { subscription, charge } = await customerOf(partner);
    await decide(api, partner, 'rejected');
    await earns(partner, 0);
    await record.publish(withNewIds(await record.read(partner.code)));
    await decide(api, partner, 'approved');
    api.stripe.refund(charge, { cents: 100 });
    api.stripe.bill(subscription);
    await query(api.databaseUrl, 'UPDATE auth.customers SET check_at = now() WHERE id = $1', [subscription.customer]);
    await eventually(async () => expect(await record.read(partner.code)).toHaveLength(6));
    await record.publish(withNewIds(await record.read(partner.code)));
    expect(await ledger(partner)).toEqual([['commission', 300]]);
  });

  test.each(['UPDATE affiliate.ledger SET cents = 1', 'DELETE FROM affiliate.ledger', 'TRUNCATE affiliate.ledger'])(
    'the database refuses: %s',
    (statement) => expect(query(api.databaseUrl, statement)).rejects.toThrow('append-only'),
  );
}

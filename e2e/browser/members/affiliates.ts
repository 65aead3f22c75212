import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { eventually } from '../../support/client.ts';
import { ledgerOf, recordReferralEvents } from '../../support/event-record.ts';
import { expectAccessible, fill, heading, newEmail, PASSWORD, press, register, toast } from '../testing/accounts.ts';
import { PARCEL_SCAM, scan } from '../testing/scanner.ts';

const cookieNames = async (page) => (await page.context().cookies()).map(({ name }) => name);
const hasReferralCookie = (page, has) =>
  eventually(async () => expect((await cookieNames(page)).includes('ss_ref')).toBe(has), 10_000);

/** Reloads the page until each named figure has its value. */
const shows = (page, figures) =>
  eventually(async () => {
    await page.reload();
    for (const [name, value] of Object.entries(figures))
      expect([name, await page.locator(`dt:text-is("${name}") + dd`).textContent()]).toEqual([name, value]);
  });

export function affiliates(site) {
  test('apply, click, register, pay, commission, payout and refund, with the same ledger after a replay', async () => {
    const databaseUrl = site.databaseUrl();
    const record = await recordReferralEvents(databaseUrl);

    // The operator is the partner too, which spares the test a browser.
    const email = newEmail();
    await site.operate(['create', email], `${PASSWORD}\n`);
    const partner = await site.open('/affiliate', { permissions: ['clipboard-read'] });
    await partner.getByText('Please log in to access the affiliate program').waitFor();
    await partner.request.post('/api/auth/login', { data: { email, password: PASSWORD }, failOnStatusCode: true });
    await partner.reload();
    await press(partner, 'Apply now');
    await fill(partner, 'Website', 'my blog');
    await fill(partner, 'Audience size', 'many');
    await press(partner, 'Submit Application');
    for (const error of ['Please enter a valid URL', 'Please enter a whole number', 'Required'])
      await partner.getByText(error).waitFor();
    await fill(partner, 'Website', 'blog.example');
    await fill(partner, 'Audience size', '1,200');
    await fill(partner, 'Experience', '<b>A newsletter</b> for retired people');
    await press(partner, 'Submit Application');
    await toast(partner, 'Application Submitted');
    await partner.getByText('Pending', { exact: true }).waitFor();
    const code = await partner.locator('main code').textContent();
    await toast(partner, code);

    const admin = await partner.context().newPage();
    await admin.goto('/admin/settings/affiliates');
    await press(admin, `Review: ${code}`);
    await admin.getByText('<b>A newsletter</b>').waitFor();
    await admin.getByRole('radio', { name: 'Approve' }).check();
    await press(admin, 'Save');
    await toast(admin, 'Approved');
    await partner.bringToFront();
    await partner.reload();
    await press(partner, 'Copy link');
    await toast(partner, 'Copied');
    const link = await partner.evaluate(() => navigator.clipboard.readText());

    const customer = await site.open(link, { isAskedConsent: true });
    await shows(partner, { Clicks: '1' });
    await hasReferralCookie(customer, false);
    await press(customer, 'Allow');
    await hasReferralCookie(customer, true);
    await scan(customer, PARCEL_SCAM);
    await customer.goto('/auth');
    await customer.getByRole('tab', { name: 'Create Account' }).click();
    await customer.getByRole('radio', { name: 'Premium' }).check();
    await register(customer, newEmail());
    await heading(customer, 'Checkout');
    await press(customer, 'Simulate payment');
    await press(customer, 'Manage subscription');
    await press(customer, 'Renewal');
    await shows(partner, { Clicks: '1', Conversions: '1', 'Conversion rate': '100.0%', Earnings: '$6.00' });
    await expectAccessible(partner);

    await admin.reload();
    const [download] = await Promise.all([admin.waitForEvent('download'), press(admin, 'Export what is owed')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      new RegExp(`^\ufeffcode,.*\r\n${code},,${email},true,6.00,USD,0.00,true,`),
    );
    await press(admin, `Mark as paid: ${code}`);
    await press(admin, 'Mark as paid');
    await toast(admin, 'Payout recorded');
    await press(customer, 'Refund');
    await shows(partner, { Earnings: '$3.00', Owed: '-$3.00', 'Paid out': '$6.00' });

    const events = await record.read(code);
    expect(events).toHaveLength(4);
    await record.publish([...events, ...events.toReversed().map((event) => ({ ...event, id: randomUUID() }))]);
    expect(await ledgerOf(databaseUrl, code)).toEqual([
      ['commission', 300],
      ['commission', 300],
      ['payout', -600],
      ['reversal', -300],
    ]);

    // Only the customer agreed to be counted.
    await admin.getByRole('link', { name: 'Usage counts' }).click();
    for (const row of ['scan_started 1', 'scan_completed 1', 'threat_detected 1', 'admin_view 0'])
      await admin.getByRole('row', { name: row }).waitFor();

    await customer.goto('/cookie-settings');
    await customer.getByRole('checkbox', { name: 'Referral cookie' }).uncheck();
    await hasReferralCookie(customer, false);
    for (const name of await cookieNames(customer)) await customer.getByText(name, { exact: true }).waitFor();
  });

  test('on a phone the prompt covers nothing, and a refusal is remembered and leaves no cookie', async () => {
    const page = await site.open('/?ref=UNKNOWN', { isAskedConsent: true, viewport: { width: 360, height: 740 } });
    const prompt = page.getByRole('complementary', { name: 'Cookie Settings' });
    const [strip, main] = [await prompt.boundingBox(), await page.getByRole('main').boundingBox()];
    expect(strip.y + strip.height).toBeLessThanOrEqual(main.y);
    await expectAccessible(page);
    await press(page, 'No, thanks');
    await prompt.waitFor({ state: 'detached' });
    await page.reload();
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect(await page.evaluate(() => JSON.parse(localStorage['scamsieve.consent']))).toMatchObject({
      analytics: false,
    });
    expect([await prompt.count(), await cookieNames(page)]).toEqual([0, []]);
  });
}

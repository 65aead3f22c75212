import { eventually } from '../../support/client.ts';
import { expectAccessible, fill, heading, mailedLink, newEmail, press, register, toast } from '../testing/accounts.ts';
import { ORDINARY_MESSAGE, PARCEL_SCAM, scan, submit } from '../testing/scanner.ts';

const scannerSays = (page, text) => page.locator('#scan-tool').getByText(text, { exact: true }).waitFor();

export function plans(site) {
  test('register, confirm the address, use up the day, try Pro, pay and cancel', async () => {
    site.allowComplaint(/status of 429/);
    const email = newEmail();
    const page = await site.open('/auth');
    await page.getByRole('tab', { name: 'Create Account' }).click();
    await register(page, email);
    await page.getByText('Please confirm your email address').waitFor();
    await page.goto(await mailedLink(page, email, 'verify-email'));
    await heading(page, 'Email address confirmed');
    await page.getByRole('link', { name: 'Go to the scanner' }).click();

    for (const left of ['5 scans left', '4 scans left', '3 scans left', '2 scans left', '1 scan left']) {
      await scannerSays(page, left);
      await scan(page, `${ORDINARY_MESSAGE} (${left[0]})`);
    }
    await submit(page, PARCEL_SCAM);
    await page.getByRole('dialog', { name: 'Upgrade Required' }).getByText('Daily scan limit reached.').waitFor();
    await press(page, 'Try free for 30 days');
    await page.getByRole('checkbox', { name: 'Email me news' }).check();
    await expectAccessible(page);
    await press(page, 'Start Free Trial');
    await toast(page, 'Pro Trial Started!');
    await scannerSays(page, 'Pro Trial');
    await scannerSays(page, 'Unlimited scans');
    expect(await page.getByRole('textbox').inputValue()).toBe(PARCEL_SCAM);
    expect((await scan(page, PARCEL_SCAM)).riskLevel).toBe('high');

    await press(page, 'View Price Plans');
    await press(page, 'Upgrade to Pro');
    await page.getByRole('radio', { name: '59.99 a year' }).check();
    await press(page, 'Continue to checkout');
    await page.getByText('Payments on this server are simulated.').first().waitFor();
    await press(page, 'Simulate payment');
    await toast(page, 'Welcome to Premium!');
    await page.locator('#plan:focus').getByText('59.99 a year').waitFor();
    expect(await page.getByRole('checkbox', { name: 'Email me news' }).isChecked()).toBe(true);

    await press(page, 'Manage subscription');
    await press(page, 'Cancel subscription');
    await page.getByText('Cancelled. You keep it until').waitFor();
    await press(page, 'End of subscription');
    await page.getByText('This subscription has ended.').waitFor();
  });

  test('a guest who picks a plan registers as premium, pays, and gets an API key that can be revoked', async () => {
    const page = await site.open('/pricing');
    await page.getByText('5 scans a day').waitFor();
    await expectAccessible(page);
    await press(page, 'Upgrade to Pro');
    await toast(page, 'Please sign in or create an account to subscribe to a plan.');
    await page.getByRole('tab', { name: 'Create Account' }).click();
    await page.getByRole('radio', { name: 'Premium' }).check();
    await register(page, newEmail());
    await heading(page, 'Checkout');
    await expectAccessible(page);
    await press(page, 'Simulate payment');
    await toast(page, 'Welcome to Premium!');

    await press(page, 'Create a key');
    await fill(page, 'Name of the key', 'Mail filter');
    await press(page, 'Create a key');
    const key = await page.locator('dialog code').textContent();
    await press(page, 'Done');
    const quotaStatus = async () =>
      (await fetch(new URL('/api/scan/quota', page.url()), { headers: { authorization: `Bearer ${key}` } })).status;
    await eventually(async () => expect(await quotaStatus()).toBe(200), 5000);
    expect(await page.content()).not.toContain(key);

    await press(page, 'Revoke: Mail filter');
    await press(page, 'Revoke');
    await eventually(async () => expect(await quotaStatus()).toBe(401), 5000);
  });
}

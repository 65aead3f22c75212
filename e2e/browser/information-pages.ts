import { expectAccessible, fill, heading, press } from './testing/accounts.ts';

export function informationPages(site) {
  test('the help centre finds its own answers and the common questions, by keyboard at 200% zoom', async () => {
    const page = await site.open('/help-center', { viewport: { width: 640, height: 360 } });
    await page.getByRole('searchbox').focus();
    await page.keyboard.type('GUARDIAN');
    await page.getByText('Answers found: 1').waitFor();
    await page.getByText('With the Family plan you invite relatives').waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.getByText('With the Family plan you invite relatives').isVisible()).toBe(false);
    await page.getByRole('searchbox').fill('lost phone');
    await page.getByText('one of the recovery codes').waitFor();
    await page.getByRole('searchbox').fill('zeppelin');
    await page.getByText('No answer matches').waitFor();
  });

  test('the API reference sends a real scan, and shows an error and the start of a stream', async () => {
    site.allowComplaint(/status of 40[01]/);
    const page = await site.open('/api-documentation');
    await page.getByText('/api/scan', { exact: true }).nth(1).click();
    await press(page, 'Send request');
    await page.getByText('"riskLevel": "high"').waitFor();
    await expectAccessible(page);
    await fill(page, 'JSON body', '{');
    await press(page, 'Send request');
    await page.getByText('"code": "malformed_json"').waitFor();
    await fill(page, 'API key (optional)', 'ssk_wrong');
    await fill(page, 'JSON body', '{"content": "Hello there"}');
    await press(page, 'Send request');
    await page.getByText('Status 401').waitFor();

    await page.getByRole('searchbox').fill('live stream');
    await page.getByText('/api/live/stream', { exact: true }).click();
    await press(page, 'Send request');
    await page.getByText('Status 200').waitFor();
  });

  test('the sign-up form links to the legal pages, which promise only what the operator has set', async () => {
    const page = await site.open('/auth');
    await page.getByRole('tab', { name: 'Create Account' }).click();
    const [terms] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('main').getByRole('link', { name: 'Terms of Service' }).click(),
    ]);
    await terms.getByText('if you ask within 14 days').waitFor();
    expect(await terms.getByText('governed by').count()).toBe(0);
    expect(await page.getByRole('checkbox', { name: 'I agree' }).isChecked()).toBe(false);
    await terms.getByRole('main').getByRole('link', { name: 'Privacy Policy' }).click();
    await terms.getByRole('link', { name: 'data@checker.example' }).waitFor();
    await terms.getByRole('main').getByText('Checker <b>Ltd</b>').waitFor();
  });

  test("two pages follow the operator's name, and an English one says so to other readers", async () => {
    const page = await site.open('/security-blog', { locale: 'de' });
    await page.getByText('Diese Seite gibt es nur auf Englisch.').waitFor();
    await page.route('/branding.json', (route) => route.fulfill({ json: { name: 'Fraud Watch', logo: '/logo.svg' } }));
    await page.goto('/scamsieve-pro');
    await heading(page, 'Fraud Watch Pro');
    await page.getByRole('link', { name: 'Über Fraud Watch' }).click();
    await heading(page, 'Über Fraud Watch');
    expect(page.url()).toMatch(/\/about-fraud-watch$/);
  });

  test('a guide can be read without JavaScript', async () => {
    const page = await site.open('/security-blog', { javaScriptEnabled: false });
    await page.getByRole('main').getByRole('link', { name: 'Easy jobs and paid tasks' }).click();
    await heading(page, 'What gives it away');
  });
}

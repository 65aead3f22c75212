import { eventually } from '../../support/client.ts';
import { waitForMail } from '../../support/inbox.ts';
import { query } from '../../support/postgres.ts';
import { expectAccessible, heading, openProfile, press, toast } from '../testing/accounts.ts';
import { PARCEL_SCAM, scan } from '../testing/scanner.ts';

export function alerts(site) {
  test('a guest and a free user are told what alerts need; a subscriber gets them, chooses and unsubscribes', async () => {
    const page = await site.open();
    const { origin } = new URL(page.url());
    await scan(page, PARCEL_SCAM);
    await press(page, 'Email me this alert');
    await toast(page, 'Please log in to use this feature.');

    const email = await openProfile(page);
    await page.getByText('Most alerts need Pro').waitFor();
    await page.getByRole('combobox', { name: 'Country to follow' }).selectOption('NZ');
    await toast(page, 'Profile Updated');
    await page.goto('/');
    await scan(page, PARCEL_SCAM);
    await press(page, 'Email me this alert');
    await page.getByRole('dialog').getByText('How would you like to pay?').waitFor();

    await page.request.post('/api/billing/trial', { data: {}, failOnStatusCode: true });
    await page.goto('/');
    await scan(page, `${PARCEL_SCAM} today`);
    const { text } = await waitForMail(origin, email, /Stop these emails/);
    await press(page, 'Email me this alert');
    await toast(page, 'Alert email sent');
    await waitForMail(origin, email, /^Threat alert(?![^]*Stop these emails)[^]*royalmail-redelivery\[\.\]top/);

    await page.goto(/\/api\/alerts\/unsubscribe\S+/.exec(text)[0]);
    await press(page, 'Unsubscribe');
    await heading(page, 'You are unsubscribed');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'See my alert settings' }).click();
    expect(await page.getByRole('combobox', { name: 'Country to follow' }).inputValue()).toBe('NZ');
    expect(await page.getByRole('checkbox', { name: 'Email threat alerts' }).isChecked()).toBe(false);

    // The local inbox refuses nothing, so a failure is written in. The alert is no longer wanted when it is retried.
    const own = "template = 'threat_alert' AND user_id = (SELECT id::text FROM auth.users WHERE email = $1)";
    const sql = (statement) => query(site.databaseUrl(), `${statement} WHERE ${own}`, [email]);
    await sql("UPDATE notifications.deliveries SET status = 'failed', last_failure = 'smtp_554'");
    await site.operate(['create', email]);
    await page.request.post('/api/auth/refresh');
    await page.goto('/admin/settings/deliveries');
    await page.getByRole('row', { name: 'smtp_554' }).getByRole('button').click();
    await toast(page, 'Queued again');
    await eventually(async () =>
      expect(await sql('SELECT last_failure FROM notifications.deliveries')).toEqual([{ last_failure: 'not_wanted' }]),
    );
  });
}

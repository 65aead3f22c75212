import { expectAccessible, heading, openProfile, press, toast } from '../testing/accounts.ts';
import { PARCEL_SCAM, scan } from '../testing/scanner.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function share(page, content) {
  await scan(page, content);
  await press(page, 'Share Report');
  await page.getByRole('dialog').getByText('The link works until').waitFor();
  const preview = await page.getByRole('dialog').innerText();
  await expectAccessible(page);
  await press(page, 'Create link');
  await toast(page, 'Report link generated');
  return { preview, link: await page.evaluate(() => navigator.clipboard.readText()) };
}

export function shares(site) {
  test('a guest previews and shares a result, another reads it, and only the first can revoke it', async () => {
    site.allowComplaint(/status of 404/);
    const maker = await site.open('/', CLIPBOARD);
    const { preview, link } = await share(maker, `Hi Margaret, <img src=x onerror=f()> ${PARCEL_SCAM}`);
    expect(link).toMatch(/\/report\/SS-[\dA-Z]{25}$/);

    const reader = await site.open(link, { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
    await heading(reader, 'High risk');
    for (const text of [preview, await reader.getByRole('main').innerText()]) {
      expect(text).toContain('Hi •••, <img src=x onerror=f()>');
      expect(text).toContain('royalmail-redelivery[.]top');
      expect(text).not.toMatch(/Margaret|redelivery\.top/);
    }
    expect(await reader.locator('main img, main a[href*=redelivery]').count()).toBe(0);
    expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(reader);
    expect(await reader.getByText('Stop sharing').count()).toBe(0);

    await maker.goto(link);
    await maker.getByRole('button', { name: 'Stop sharing' }).click();
    await heading(maker, 'This link does not work');
    await reader.reload();
    await heading(reader, 'This link does not work');
  });

  test("a user's shares are listed in their profile", async () => {
    const page = await site.open('/', CLIPBOARD);
    await openProfile(page);
    await page.goto('/');
    await share(page, PARCEL_SCAM);
    await page.goto('/profile');
    await page.getByRole('button', { name: 'Stop sharing: Royal Mail' }).click();
    await toast(page, 'The link no longer works');
    await page.getByText('Your shared results').waitFor({ state: 'detached' });
  });
}

import { LANGUAGES } from '@scamsieve/contracts/languages';
import { findViolations } from '../testing/axe.ts';
import { chooseLanguage, PARCEL_SCAM, resultOf, scan, scansLeft } from '../testing/scanner.ts';

const stepsOf = (page) => page.getByRole('region', { name: 'What to do, in order' });
const channelsOf = (page) => page.getByRole('region', { name: 'Where to report it' });

export function recovery(site) {
  test('from a result: ordered steps, a checklist that outlasts a reload, and a summary to copy and print', async () => {
    const page = await site.open('/', { permissions: ['clipboard-read', 'clipboard-write'], colorScheme: 'dark' });
    await scan(page, PARCEL_SCAM);
    await resultOf(page).getByRole('link', { name: 'It already happened' }).click();
    await page.getByLabel('I gave a password or code').check();
    await page.getByLabel('I paid or sent money').check();
    await page.getByLabel('By bank transfer').check();
    const steps = await stepsOf(page).getByRole('listitem').allTextContents();
    expect(steps.slice(0, 2)).toEqual([
      expect.stringMatching(/recall the transfer/),
      expect.stringMatching(/^Change the/),
    ]);

    await page.getByLabel(/recall the transfer/).check();
    await page.getByLabel('In my own words').fill('£250 on Monday');
    await page.reload();
    await page.getByText(`Steps done: 1 of ${steps.length}`).waitFor();
    await page.getByRole('group', { name: 'Beware of offers to get your money back' }).waitFor();
    expect(await findViolations(page)).toEqual([]);

    await page.getByRole('button', { name: 'Copy' }).click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    for (const part of [
      'By bank transfer',
      '£250 on Monday',
      '£1.45',
      'hxxps://royalmail-redelivery[.]top/pay',
      'High risk',
    ]) {
      expect(copied).toContain(part);
    }
    expect(copied).not.toMatch(/redelivery\.top/);

    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('body').innerText();
    expect(printed).toMatch(/recall the transfer[^]*0300 123 2040[^]*£250 on Monday/);
    expect(printed).not.toMatch(/Choose all that apply|Login/);
    expect(await scansLeft(page)).toBe(2);
  });

  test('the page needs no login, and the country is chosen apart from the language', async () => {
    const page = await site.open('/recovery', { viewport: { width: 320, height: 640 } });
    expect(await channelsOf(page).getByRole('link', { name: '159' }).getAttribute('href')).toBe('tel:159');
    await page.getByLabel('Your country').selectOption('NZ');
    expect(await channelsOf(page).getByRole('link').allTextContents()).toEqual(['econsumer.gov']);
    await page.getByLabel('Your country').selectOption('JP');
    await page.getByLabel('I am being blackmailed').check();

    const titles = new Set();
    for (const [code, { name }] of Object.entries(LANGUAGES)) {
      await chooseLanguage(page, name);
      await page.locator(`html[lang=${code}]`).waitFor();
      await expect(page.getByRole('link', { name: '#9110' }).getAttribute('href')).resolves.toBe('tel:%239110');
      await page.waitForFunction((seen) => !seen.includes(document.querySelector('h1').textContent), [...titles]);
      titles.add(await page.getByRole('heading', { level: 1 }).textContent());
      expect([code, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([code, 320]);
    }
  });
}

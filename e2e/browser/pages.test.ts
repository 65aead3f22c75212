import { LANGUAGES } from '@scamsieve/contracts/languages';
import { informationPages } from './information-pages.ts';
import { installableApp } from './installable-app.ts';
import { findViolations } from './testing/axe.ts';
import {
  chooseLanguage,
  NEW_NUMBER_MESSAGE,
  ORDINARY_MESSAGE,
  PARCEL_SCAM,
  scan,
  submit,
  toastOf,
} from './testing/scanner.ts';
import { setUpSite } from './testing/site.ts';

const site = setUpSite({ LEGAL_NAME: 'Checker <b>Ltd</b>', PRIVACY_EMAIL: 'data@checker.example', REFUND_DAYS: '14' });

const SMALL_PHONE = { viewport: { width: 320, height: 640 } };
const FIRST_LOAD_BUDGET = 200_000;

const themeOf = (page) => page.locator('html').getAttribute('data-theme');
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test.each(['light', 'dark'])('axe finds no WCAG 2.2 AA violation in the %s theme', async (colorScheme) => {
  site.allowComplaint(/status of 429/);
  const page = await site.open('/', { colorScheme });
  const steps = {
    empty: () => page.getByText('Recent Scans').click(),
    invalid: () => submit(page, 'Hi').then(() => toastOf(page).getByText('Invalid input').waitFor()),
    message: () => scan(page, PARCEL_SCAM),
    phone: () => scan(page, '+1 876 555 0142'),
    question: () => scan(page, NEW_NUMBER_MESSAGE),
    failure: () => submit(page, ORDINARY_MESSAGE).then(() => toastOf(page).getByText('Login Required').waitFor()),
    low: () =>
      page
        .context()
        .clearCookies()
        .then(() => scan(page, ORDINARY_MESSAGE)),
    menu: () =>
      page
        .getByRole('button', { name: 'Language' })
        .click()
        .then(() => page.getByRole('menu').waitFor()),
  };
  for (const [state, reach] of Object.entries(steps)) {
    await reach();
    expect({ state, violations: await findViolations(page) }).toEqual({ state, violations: [] });
  }
});

test('Arabic mirrors the page, gets its verdict in Arabic, and is remembered', async () => {
  const page = await site.open('/', SMALL_PHONE);
  await chooseLanguage(page, 'العربية');
  const first = await page.getByRole('tab', { name: 'الرسائل' }).boundingBox();
  const last = await page.getByRole('tab', { name: 'الهاتف' }).boundingBox();
  expect(first.x).toBeGreaterThan(last.x);

  const { recommendation } = await scan(page, PARCEL_SCAM);
  expect(recommendation).toMatch(/\p{sc=Arabic}/u);
  expect(await page.getByLabel('ما لصقته').evaluate((text) => getComputedStyle(text).direction)).toBe('ltr');
  expect(await pageWidth(page)).toBe(320);
  expect(await findViolations(page)).toEqual([]);

  // A number has no letter to give it a direction, and would read backwards from the right.
  await scan(page, '+44 20 7946 0123');
  expect(await page.locator('#scan-section [dir=auto]:dir(rtl)').count()).toBe(0);

  await page.reload();
  await page.getByRole('tab', { name: 'الرسائل' }).waitFor();
});

test("every language loads, and fits a small phone's screen", async () => {
  const page = await site.open('/', SMALL_PHONE);
  await page.getByRole('textbox').fill(ORDINARY_MESSAGE);
  for (const [code, { name }] of Object.entries(LANGUAGES)) {
    await chooseLanguage(page, name);
    await page.locator(`html[lang=${code}]`).waitFor();
    expect([code, await pageWidth(page)]).toEqual([code, 320]);
  }
});

test('a language that cannot be loaded falls back to English', async () => {
  site.allowComplaint(/net::ERR_FAILED|translation could not be loaded/);
  const page = await site.open('/', { locale: 'de' });
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  await page.route('/assets/de-*', (route) => route.abort());
  await page.reload();
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain('Is it a scam?');
});

test('the theme follows the system until one is chosen, and is set before the app loads', async () => {
  site.allowComplaint(/net::ERR_FAILED/);
  const page = await site.open('/', { colorScheme: 'light' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Switch to light theme' }).click();
  expect(await themeOf(page)).toBe('light');

  await page.route('/assets/*.js', (route) => route.abort());
  await page.reload();
  expect(await themeOf(page)).toBe('light');
});

test('from a missing page, the keyboard alone reaches a verdict', async () => {
  site.allowComplaint(/status of 404/);
  const page = await site.open('/no/such/page');
  expect(await page.title()).toBe('404 Page Not Found');
  await page.getByRole('link', { name: 'Scan Now' }).press('Enter');
  await page.locator('#scan-section:focus').waitFor();
  await page.getByText('3 scans left').waitFor();
  // Past the Login link and the tabs.
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Tab');
  await page.keyboard.insertText(PARCEL_SCAM);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await page.locator('h2:focus').textContent()).toBe('High risk');
});

test("the JavaScript of a first visit's whole first screen stays within its budget, translation included", async () => {
  const page = await site.open('/', { locale: 'ru', isAskedConsent: true });
  // What is fetched ahead after five idle seconds must not count because a machine is slow.
  await page.addInitScript(
    'const later = setTimeout; setTimeout = (run, ms, ...rest) => ms >= 5000 ? 0 : later(run, ms, ...rest)',
  );
  // Routing turns the cache off.
  await page.route('/theme.js', (route) => route.continue());
  await page.reload();
  for (const part of ['#checkup', '[class*=_tickerPlace_] > *', '[class*=_room_] button'])
    await page.locator(part).first().waitFor();
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  expect(sizes).not.toContain(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(FIRST_LOAD_BUDGET);
});

describe('information pages', () => informationPages(site));
// Last, because it stops the server.
describe('the installable app', () => installableApp(site));

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runAdmin } from '../support/admin.ts';
import { PNG } from '../support/logo.ts';
import { query } from '../support/postgres.ts';
import { expectAccessible, fill, heading, newEmail, openProfile, PASSWORD, press, toast } from './testing/accounts.ts';
import { PARCEL_SCAM } from './testing/scanner.ts';
import { setUpSite } from './testing/site.ts';

const site = setUpSite({ TRUSTED_PROXIES: 'loopback', COUNTRY_HEADER: 'X-Country' });

const ADMIN = 'operator@example.org';
const MARKUP = '<img src=x onerror=alert(1)> Lunch is at one tomorrow.';
const PHONE = { viewport: { width: 320, height: 640 } };

beforeAll(() => runAdmin({ DATA_DIR: site.dataDir() }, ['create', ADMIN], PASSWORD));

async function openAsAdmin(path, options = {}) {
  const page = await site.open('/careers', options);
  await page.request.post('/api/auth/login', { data: { email: ADMIN, password: PASSWORD }, failOnStatusCode: true });
  await page.goto(path);
  return page;
}

const scanFrom = (page, country, content) =>
  page.request.post('/api/scan', {
    data: { content },
    headers: { 'x-forwarded-for': '192.0.2.1', 'x-country': country },
    failOnStatusCode: true,
  });

async function expectToFit(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test('the ticker, counters and map start empty, and follow a detection without a reload', async () => {
  const page = await site.open('/', PHONE);
  const ticker = page.getByRole('group', { name: 'Latest detections' });
  await page.getByText('Keeps very little').scrollIntoViewIfNeeded();
  await page.mouse.wheel(0, 200);
  await ticker.getByText('No scan here has been rated high risk yet.').waitFor();
  expect(
    await page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('live-map'))),
  ).toBe(false);
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Live Attack Map' }).click();
  await page.getByText('No high-risk scan came from a known country').waitFor();
  await expectToFit(page);

  await scanFrom(page, 'BR', PARCEL_SCAM);
  await page.locator('[data-country=BR][data-shade]').waitFor();
  expect(await page.locator('path[data-shade]').count()).toBe(1);
  await page.getByText('Show as a table').click();
  await page.getByRole('row', { name: 'Brazil 1' }).waitFor();
  expect(await ticker.textContent()).toMatch(
    /Fake delivery notice · Royal Mail · Brazil · Just now.*1 checked, 1 high risk/,
  );
  await expectToFit(page);

  await page.getByRole('link', { name: 'See the trends' }).click();
  await page.getByRole('region', { name: 'Most imitated brands' }).getByText('Royal Mail').waitFor();
  await expectToFit(page);
});

test('guests and members are told that admin access is required', async () => {
  const page = await site.open('/admin/settings');
  await heading(page, 'Admin Access Required');
  await expectAccessible(page);
  await openProfile(page);
  await page.goto('/admin');
  await page.getByText('You need admin privileges to access this page.').waitFor();
});

test('the overview lists a high-risk scan, and markup in a scan stays text', async () => {
  const page = await openAsAdmin('/admin', PHONE);
  await page.getByRole('tabpanel').getByText('Royal Mail: your parcel').waitFor();
  await scanFrom(page, 'DE', MARKUP);
  await page.getByRole('tab', { name: 'Scans' }).click();
  await page.getByRole('tabpanel').getByText(MARKUP).waitFor();
  await expectToFit(page);
});

test('an admin finds a scan, grants a plan, changes a quota and discards a dead letter, and the log tells of it', async () => {
  const member = newEmail();
  await (
    await site.open('/careers')
  ).request.post('/api/auth/register', { data: { email: member, password: PASSWORD } });
  const databaseUrl = readFileSync(join(site.dataDir(), 'database-url'), 'utf8');
  await query(databaseUrl, "INSERT INTO scan.dead_letters VALUES ('letter', 'topic', 'Not JSON', 'Unreadable')");
  const page = await openAsAdmin('/pricing');
  await press(page, 'operator');
  await page.getByRole('menuitem', { name: 'Admin Panel' }).click();
  await page.getByRole('tab', { name: 'Overview' }).press('ArrowRight');
  await page.waitForURL('**/admin/scans');
  await page.locator('[role=tab]:focus', { hasText: 'Scans' }).waitFor();
  await page.getByRole('searchbox').fill('LUNCH');
  await page.getByLabel('Risk', { exact: true }).selectOption('High risk');
  await page.getByText('Nothing found').waitFor();

  await page.getByRole('tab', { name: 'Settings' }).click();
  await press(page, `Edit: ${member}`);
  await page.getByLabel('Plan without payment').selectOption('Family');
  await expectAccessible(page);
  await press(page, 'Save');
  await page.getByRole('row', { name: member }).getByText('Family').waitFor();

  site.allowComplaint(/status of (400|409)/);
  await page.getByRole('link', { name: 'Quotas' }).click();
  await page.getByText('Leave empty for the default: 5').waitFor();
  await fill(page, 'Scans a day for a free account', 'lots');
  await press(page, 'Save');
  await page.getByText('Enter a whole number').waitFor();
  await fill(page, 'Scans a day for a free account', '12');
  await Promise.all([page.waitForResponse('**/api/admin/quotas'), press(page, 'Save')]);

  await page.getByRole('link', { name: 'Service health' }).click();
  await press(page, 'Replay');
  await toast(page, 'It could not be replayed.');
  await press(page, 'Discard');
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await page.getByText('There are none.').waitFor();

  await page.getByRole('link', { name: 'Audit log' }).click();
  await page.getByRole('row', { name: 'user.granted' }).getByText(member).waitFor();
  await page.getByText('freeDaily: 12').waitFor();
});

test('a new name and logo show at once, and to the next visitor', async () => {
  site.allowComplaint(/status of 400/);
  const page = await openAsAdmin('/admin/settings/branding');
  const upload = (buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await upload(Buffer.from('<svg onload="alert(1)"/>'));
  await page.getByRole('alert').getByText('PNG, JPEG or WebP').waitFor();
  await upload(Buffer.from(PNG, 'base64'));
  await page.getByRole('button', { name: 'Use the default' }).waitFor();
  await fill(page, 'Site name', 'Neighbourhood <Fraud> Watch');
  await press(page, 'Save');
  await page.getByRole('banner').getByText('Neighbourhood <Fraud> Watch').waitFor();

  const visitor = await site.open('/', PHONE);
  expect(await visitor.title()).toMatch(/^Neighbourhood <Fraud> Watch: /);
  await visitor.waitForFunction(() => document.querySelector('header img').naturalWidth === 1);
  await expectToFit(visitor);
});

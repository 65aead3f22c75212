import { readFileSync } from 'node:fs';
import { expectAccessible, fill, heading, openProfile, press, toast } from '../testing/accounts.ts';
import { ORDINARY_MESSAGE, PARCEL_SCAM, resultOf, scan, scansLeft } from '../testing/scanner.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
/** A window of 1280 by 720 at 200% zoom. */
const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const cardsOf = (page) => page.getByRole('listitem').filter({ has: page.locator('time') });
const storeScan = (page, content) => page.request.post('/api/scan', { data: { content }, failOnStatusCode: true });

/** Presses Tab until `target` has the focus, which must then be on the screen. */
async function tabTo(page, target, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    if (presses > 40) throw new Error(`The keyboard does not reach ${target}.`);
    await page.keyboard.press(key);
  }
  const { y, height } = await target.boundingBox();
  expect([y + height > 0, y < page.viewportSize().height]).toEqual([true, true]);
}

async function enter(page, target, key?) {
  await tabTo(page, target, key);
  await page.keyboard.press('Enter');
}

export function history(site) {
  test('on a phone, a guest tries an example for nothing, and finds every section', async () => {
    const page = await site.open('/', PHONE);
    await press(page, '“Hi Mum”');
    await resultOf(page).getByText('This is an example').waitFor();
    expect(await page.locator('h2:focus').textContent()).toBe('High risk');
    await press(page, 'Yes');
    await page.getByText('Help us be more certain').waitFor({ state: 'detached' });
    expect(await scansLeft(page)).toBe(3);

    await press(page, 'Menu');
    await page.getByRole('dialog', { name: 'Menu' }).waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).overflowY)).toBe('hidden');
    await page.getByRole('link', { name: 'How It Works' }).click();
    await page.locator('#how:focus').waitFor();
    await page.locator('#examples').getByText('Low risk').waitFor();
    await page.getByRole('link', { name: 'Get a free account' }).waitFor();
    const sections = [
      'Protect Yourself From',
      'How It Works',
      'More ways that it helps',
      'Live Attack Map',
      'Plans and prices',
    ];
    sections.push('See how it judges', 'Report a Scam', 'Not sure about a message?');
    expect((await page.locator('main h2').allTextContents()).slice(-sections.length)).toEqual(sections);
    expect(await overflowOf(page)).toBe(0);
    await expectAccessible(page);

    await page.goto('/history');
    await page.waitForURL('/auth');
    await page.goto('/#how');
    await page.locator('#how:focus').waitFor();
    expect((await page.locator('#how').boundingBox()).y).toBeLessThan(50);
  });

  test('on a desktop, a Pro user earns a title, joins the leaderboard, and works through the history', async () => {
    const page = await site.open();
    await openProfile(page);
    await page.request.post('/api/billing/trial', { data: {}, failOnStatusCode: true });
    await page.goto('/');
    await page.getByText('Silver begins at 30 points.').waitFor();
    await page.getByText('Unlimited scans').waitFor();
    await scan(page, PARCEL_SCAM);
    await toast(page, 'New title: Sharp Eye');
    await press(page, 'Join the leaderboard');
    await fill(page, 'Nickname', 'win.example');
    await press(page, 'Save');
    await page.getByText('Use 2 to 20 letters').waitFor();
    await fill(page, 'Nickname', 'Nana Jo');
    await press(page, 'Save');
    expect(await page.locator('li[aria-current=true]').innerText()).toMatch(/^1\s+Nana Jo \(you\)\s+Bronze\s+8$/);

    // As if from another device.
    for (let day = 1; day <= 10; day++) await storeScan(page, `${ORDINARY_MESSAGE} Day ${day}`);
    await page.reload();
    await page.getByText('Recent Scans').click();
    await page.getByRole('button', { name: 'Day 10' }).click();
    await resultOf(page).getByText('From your history').waitFor();
    await page.getByRole('link', { name: 'See your whole history' }).click();

    await heading(page, 'Scans (11)');
    await press(page, 'Next');
    await cardsOf(page).getByText('Royal Mail').first().waitFor();
    await press(page, 'Labels');
    await fill(page, 'New label', 'Parcels');
    await press(page, 'Save');
    await page.getByRole('combobox', { name: 'Label' }).selectOption('Parcels');
    await heading(page, 'Scans (1)');
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export CSV').click()]);
    expect(download.suggestedFilename()).toBe('scan-history.csv');
    expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
      expect.any(String),
      expect.stringContaining('Royal Mail'),
      '',
    ]);
    await page.getByRole('combobox', { name: 'Risk level' }).selectOption('low');
    await page.getByText('No results match your current filters').waitFor();

    await press(page, 'Add a link or number');
    await fill(page, 'Link or phone number', 'https://garden-club.example');
    await press(page, 'Save');
    await page.getByRole('button', { name: 'Remove garden-club.example' }).waitFor();
    await press(page, 'Clear history');
    await press(page, 'Clear history');
    await toast(page, 'History cleared');
    expect(await page.evaluate(() => localStorage['scamsieve.recent-scans.v1'])).toBeUndefined();

    await page.getByRole('banner').getByRole('link', { name: 'Scan Now' }).click();
    await scan(page, 'The minutes are at https://garden-club.example/june');
    await resultOf(page).getByText('on your own block list').waitFor();
    await page.getByRole('button', { name: 'Report Scam' }).waitFor();
    expect(await page.getByRole('button', { name: 'Share Report' }).count()).toBe(0);
  });

  test('at 200% zoom, the keyboard alone scans, finds the scan in the history, and deletes it', async () => {
    const page = await site.open('/', { ...ZOOMED, colorScheme: 'dark' });
    await openProfile(page);
    await storeScan(page, ORDINARY_MESSAGE);
    await page.goto('/');
    await tabTo(page, page.getByRole('textbox'));
    await page.keyboard.insertText(PARCEL_SCAM);
    await enter(page, page.getByRole('button', { name: 'SCAN NOW', exact: true }));
    await page.locator('h2:focus', { hasText: 'High risk' }).waitFor();
    expect(await overflowOf(page)).toBe(0);

    await enter(page, page.getByRole('button', { name: 'Menu' }), 'Shift+Tab');
    await enter(page, page.getByRole('dialog').getByRole('link', { name: 'Scan History' }));
    await heading(page, 'Scans (2)');
    await tabTo(page, page.getByRole('searchbox'));
    await page.keyboard.type('parcel');
    await heading(page, 'Scans (1)');
    await cardsOf(page).getByText('Lunch').waitFor({ state: 'detached' });
    await enter(page, cardsOf(page).locator('summary'));
    await heading(page, 'What to do');
    expect(await overflowOf(page)).toBe(0);
    await expectAccessible(page);

    await enter(page, cardsOf(page).getByRole('button', { name: 'Delete' }));
    await enter(page, page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
    await page.locator('h2:focus', { hasText: 'Scans (0)' }).waitFor();
    expect(await scansLeft(page)).toBe(3);
  });
}

import {
  answerTo,
  chooseLanguage,
  NEW_NUMBER_MESSAGE,
  ORDINARY_MESSAGE,
  PARCEL_SCAM,
  resultOf,
  scan,
  scansLeft,
  submit,
  toastOf,
} from './testing/scanner.ts';
import { setUpSite } from './testing/site.ts';

const site = setUpSite();

const verdictOf = (page) => resultOf(page).getByRole('heading', { level: 2 }).textContent();

test.each([
  ['Messages', PARCEL_SCAM, /High risk/, 'royalmail'],
  ['Links', 'https://paypal.com.account-verify.top/login', /High risk/, 'paypal'],
  ['Phone', '0909 879 0123', /(Medium|High) risk/, '0909'],
])('a scam under %s gets a verdict, highlights, reasons and advice', async (tab, content, verdict, evidence) => {
  const page = await site.open();
  const answer = await scan(page, content);

  expect(await page.getByRole('tab', { selected: true }).textContent()).toBe(tab);
  expect(await verdictOf(page)).toMatch(verdict);
  expect(await page.locator(':focus').textContent()).toMatch(verdict);
  expect((await page.getByRole('mark').allTextContents()).join('')).toContain(evidence);
  const shown = await resultOf(page).textContent();
  const notChecked = answer.notChecked.map(({ message }) => message);
  for (const text of [...answer.redFlags, answer.recommendation, ...answer.nextSteps, ...notChecked]) {
    expect(shown).toContain(text);
  }
});

test('an ordinary message is low risk, and is not called safe', async () => {
  const page = await site.open();
  await scan(page, ORDINARY_MESSAGE);
  expect(await verdictOf(page)).toBe('Low risk');
  expect(await resultOf(page).innerText()).not.toMatch(/\bsafe\b/i);
});

test("a guest's scans run out, and the text is kept", async () => {
  site.allowComplaint(/status of 429/);
  const page = await site.open();
  for (const left of ['3 scans left', '2 scans left', '1 scan left']) {
    await page.getByText(left).waitFor();
    await scan(page, `${ORDINARY_MESSAGE} (${left[0]})`);
  }
  await page.getByText('0 scans left').waitFor();

  await submit(page, PARCEL_SCAM);
  await toastOf(page).getByText('Login Required').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe(PARCEL_SCAM);
  expect(await resultOf(page).count()).toBe(0);
});

test('bad input is explained, and costs no scan', async () => {
  const page = await site.open();
  await submit(page, 'Hi');
  await toastOf(page).getByText('Invalid input').waitFor();
  expect(await page.locator(':focus').getAttribute('aria-invalid')).toBe('true');
  expect(await scansLeft(page)).toBe(3);
});

test('answering, changing the answer and changing language cost no scan, even after a reload', async () => {
  const page = await site.open();
  const first = await scan(page, NEW_NUMBER_MESSAGE);
  const answered = await answerTo(page, () => page.getByRole('button', { name: 'No', exact: true }).click());
  expect(answered.score).toBeGreaterThan(first.score);

  await page.reload();
  await page.getByText('Recent Scans').click();
  await page.getByRole('button', { name: NEW_NUMBER_MESSAGE }).click();
  await answerTo(page, () => page.getByRole('button', { name: 'Change my answer' }).click());
  await page.getByRole('group', { name: first.questions[0].message }).waitFor();

  const translated = await answerTo(page, () => chooseLanguage(page, 'Español'));
  expect(translated.language).toBe('es');
  expect(await scansLeft(page)).toBe(2);
});

test('markup stays text, in the result and in the recent list', async () => {
  const content = '<img src=x onerror="document.title=1"><a href="https://example.com">Verify your password</a>';
  const page = await site.open();
  await scan(page, content);
  await page.getByText('Recent Scans').click();
  expect(await page.getByLabel('What you pasted').textContent()).toBe(content);
  expect(await page.getByRole('button', { name: content }).count()).toBe(1);
  expect(await page.locator('#scan-section').locator('a[href*="example.com"], img').count()).toBe(0);
});

test('a very long text opens at its evidence, and does not stretch a phone screen', async () => {
  const page = await site.open('/', { viewport: { width: 320, height: 640 } });
  await scan(page, `${'x'.repeat(400)} ${'The garden looks well this year. '.repeat(1400)}${PARCEL_SCAM}`);
  const box = await page.getByLabel('What you pasted').boundingBox();
  const warning = await page.locator('mark[data-signal=warning]').first().boundingBox();
  expect(box.height).toBeLessThan(640);
  expect(warning.y).toBeGreaterThanOrEqual(box.y);
  expect(warning.y).toBeLessThan(box.y + box.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('Copy works where, as on plain http, there is no clipboard API', async () => {
  const page = await site.open();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await scan(page, PARCEL_SCAM);
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByRole('button', { name: 'Clear', exact: true }).click();
  await page.keyboard.press('ControlOrMeta+V');
  expect(await page.getByRole('textbox').inputValue()).toMatch(/^ScamSieve: High risk\n/);
});

test('cleared history stays cleared', async () => {
  const page = await site.open();
  await scan(page, ORDINARY_MESSAGE);
  await page.getByText('Recent Scans').click();
  await page.getByRole('button', { name: 'Clear history' }).click();
  await page.reload();
  await page.getByText('Recent Scans').click();
  expect(await page.getByText('No scan history found').isVisible()).toBe(true);
});

test('with storage blocked, scanning works and the list says that it is not saved', async () => {
  const page = await site.open();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await scan(page, ORDINARY_MESSAGE);
  await page.getByText('Recent Scans').click();
  expect(await page.locator('#scan-tool').getByText("Scan history won't be saved.").isVisible()).toBe(true);
  expect(await page.getByRole('alert').filter({ hasText: 'Offline Mode Active' }).textContent()).toContain(
    'unavailable',
  );
});

test('when the server goes away the text is kept, and the retry carries the same key', async () => {
  site.allowComplaint(/net::ERR_/);
  const page = await site.open();
  const keys = [];
  page.on('request', (request) => request.method() === 'POST' && keys.push(request.headers()['idempotency-key']));
  await page.getByText('3 scans left').waitFor();

  await site.stopServer();
  try {
    await submit(page, PARCEL_SCAM);
    await page.getByRole('group', { name: 'Scan failed' }).getByText('We could not reach the server.').waitFor();
    await page.getByRole('button', { name: 'Language' }).click();
    await toastOf(page).getByText('Something went wrong').waitFor();
    expect(await page.getByRole('textbox').inputValue()).toBe(PARCEL_SCAM);
  } finally {
    await site.startServerAgain();
  }

  await answerTo(page, () => page.getByRole('button', { name: 'Try again' }).click());
  expect(await verdictOf(page)).toBe('High risk');
  expect(keys).toEqual([expect.stringMatching(/^[\da-f]{32}$/), keys[0]]);
});

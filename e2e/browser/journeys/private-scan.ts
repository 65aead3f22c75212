import { findViolations } from '../testing/axe.ts';
import { NEW_NUMBER_MESSAGE, PARCEL_SCAM, resultOf, scansLeft, submit, toastOf } from '../testing/scanner.ts';

export function privateScan(site) {
  async function openPrivately() {
    const page = await site.open();
    await page.getByRole('switch', { name: 'Private scan' }).check();
    await page.getByText('Ready. What you scan stays on this device.').waitFor();
    return page;
  }

  /** Scans, and gives the result as the page keeps it. */
  async function resultFor(page, content) {
    await submit(page, content);
    await resultOf(page).getByLabel('What you pasted').getByText(content.slice(0, 4)).first().waitFor();
    return page.evaluate(() => JSON.parse(localStorage['scamsieve.recent-scans.v1'])[0].result);
  }

  test('no request during a private scan holds any of the content, and one scan is counted', async () => {
    const page = await site.open();
    const requests = [];
    page.context().on('request', (request) => requests.push(request));
    await page.getByRole('switch', { name: 'Private scan' }).check();
    const content = `${NEW_NUMBER_MESSAGE} Zebedee Quillfeather`;
    await submit(page, content);
    await resultOf(page).getByText('This was a private scan.').waitFor();
    expect(await findViolations(page)).toEqual([]);

    // The report form waits for leave before it asks the server for its preview.
    await page.getByRole('button', { name: 'Report Scam' }).click();
    await page.getByText('This text has not left your device.').waitFor();
    expect(await page.getByText(/Share Report|Was this right/).count()).toBe(0);

    // Answering stays on the device, even from the recent list with the switch off.
    await page.reload();
    expect(await page.getByRole('switch').isChecked()).toBe(true);
    await page.getByRole('switch').uncheck();
    await page.getByText('Recent Scans').click();
    await page.getByRole('button', { name: content }).click();
    await page.getByRole('button', { name: 'No', exact: true }).click();
    await page.getByRole('button', { name: 'Change my answer' }).waitFor();
    await resultOf(page).getByRole('link', { name: 'It already happened' }).click();
    await page.getByRole('group', { name: 'Summary for' }).getByText('Zebedee Quillfeather').waitFor();

    const sent = await Promise.all(requests.map(async (one) => JSON.stringify([one.url(), await one.allHeaders()])));
    expect(sent.filter((line) => /zebedee|quillfeather|broke/i.test(line))).toEqual([]);
    const writes = requests.filter((one) => one.method() !== 'GET');
    expect(writes.map((one) => [new URL(one.url()).pathname, one.postData()])).toEqual([['/api/scan/private', null]]);
    const queries = requests.map((one) => new URL(one.url())).filter(({ search }) => search);
    expect(
      queries.map(({ pathname, search }) => pathname + search).filter((path) => path !== '/api/examples?language=en'),
    ).toEqual([]);
    // The worker's own requests are among those recorded, and each model is fetched once.
    expect(requests.filter((one) => one.url().endsWith('.bin'))).toHaveLength(2);
    expect(await scansLeft(page)).toBe(2);
  });

  test('the device gives the result that the server gives, until the quota is used up', async () => {
    site.allowComplaint(/status of 429/);
    const page = await openPrivately();
    for (const content of [PARCEL_SCAM, 'https://my-parcel-tracker.example/a?b=1', '0909 879 0123']) {
      const { id, notChecked, ...onDevice } = await resultFor(page, content);
      const asAnotherGuest = await fetch(new URL('/api/scan', page.url()), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ content, country: 'GB' }),
      });
      expect(await asAnotherGuest.json()).toMatchObject(onDevice);
      expect(id).toMatch(/^private-/);
      expect(notChecked.map((one) => one.id)).toContain('threat_lists');
    }
    await submit(page, NEW_NUMBER_MESSAGE);
    await toastOf(page).getByText('Login Required').waitFor();
    expect(await resultOf(page).count()).toBe(0);
  });

  test('a private scan whose engine cannot be fetched fails, sends nothing and costs nothing', async () => {
    site.allowComplaint(/net::ERR_/);
    const page = await site.open();
    await page.context().route('**/engine.worker*', (route) => route.abort());
    await page.reload();
    const writes = [];
    page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
    await page.getByRole('switch').check();
    await submit(page, PARCEL_SCAM);
    await page.getByRole('group', { name: 'Scan failed' }).waitFor();
    expect([writes, await scansLeft(page)]).toEqual([[], 3]);
  });

  test('with the server stopped the device scans, with the models only if it had them', async () => {
    site.allowComplaint(/net::ERR_/);
    const firstVisit = await site.open();
    const prepared = Promise.all([firstVisit.waitForEvent('worker'), firstVisit.waitForResponse(/recovery-page/)]);
    await firstVisit.getByRole('textbox').click();
    await prepared;
    const withModels = await openPrivately();
    await withModels.getByRole('switch').uncheck();
    await withModels.reload();
    await Promise.all([withModels.waitForEvent('worker'), withModels.getByRole('switch').press('Shift')]);

    await site.stopServer();
    try {
      const [rulesOnly, whole] = [await resultFor(firstVisit, PARCEL_SCAM), await resultFor(withModels, PARCEL_SCAM)];
      expect([rulesOnly.riskLevel, whole.riskLevel]).toEqual(['high', 'high']);
      expect(whole.notChecked.map(({ id }) => id)).not.toContain('models');
      expect(await resultOf(firstVisit).innerText()).toMatch(/could not reach the server[^]*Only the basic rules ran/);

      await resultOf(firstVisit).getByRole('link', { name: 'It already happened' }).click();
      await firstVisit.getByLabel('I gave card or bank details').check();
      await firstVisit.getByLabel(/have the card blocked/).waitFor();
    } finally {
      await site.startServerAgain();
    }
  });
}

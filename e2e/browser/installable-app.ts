import type { Page } from 'playwright-core';
import { heading } from './testing/accounts.ts';
import { qrCode } from './testing/files.ts';
import { ORDINARY_MESSAGE, PARCEL_SCAM, resultOf, scan, toastOf } from './testing/scanner.ts';

const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });

const waitUntilKept = async (page: Page, pattern: RegExp) => {
  while (!(await keptPaths(page)).some((path) => pattern.test(path))) await page.evaluate(() => fetch('/healthz'));
};

/** Posts as the system's share sheet does, by what the manifest says. */
async function share(page: Page, target, fields: Record<string, string>, picture?: Buffer) {
  const loaded = page.waitForEvent('load');
  await page.evaluate(
    ({ action, method, enctype, params, fields, bytes }) => {
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      const add = (input) => form.append(Object.assign(document.createElement('input'), input));
      for (const [field, value] of Object.entries(fields)) add({ name: params[field], value });
      const chosen = new DataTransfer();
      if (bytes) chosen.items.add(new File([new Uint8Array(bytes)], 'picture.png', { type: 'image/png' }));
      add({ type: 'file', name: params.files[0].name, files: chosen.files });
      document.body.append(form);
      form.submit();
    },
    { ...target, fields, bytes: picture && [...picture] },
  );
  await loaded;
}

export function installableApp(site) {
  test('storage that is nearly full gets its notice, which can be closed', async () => {
    const page = await site.open('/careers');
    expect(await page.getByText('Offline Mode Active').count()).toBe(0);
    await page.evaluate(() => localStorage.setItem('other', 'x'.repeat(4_800_000)));
    await page.reload();
    const notice = page.getByRole('alert').filter({ hasText: 'Local storage is full or unavailable.' });
    await notice.getByRole('button', { name: 'Close' }).click();
    await notice.waitFor({ state: 'detached' });
  });

  test('after one visit it takes shares, keeps nothing private, follows a release, and opens with no server', async () => {
    site.allowComplaint(/net::ERR_|status of 404|fetching the script/);
    const page = await site.open('/careers', { serviceWorkers: 'allow' });
    await page.evaluate(async () => (await caches.open('scamsieve.app')).put('/assets/earlier.js', new Response('')));
    await page.getByRole('link', { name: 'Scan Now' }).click();
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 });

    const tools = await page.context().newCDPSession(page);
    const { errors, data } = await tools.send('Page.getAppManifest');
    const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
    expect([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([]);
    const target = JSON.parse(data).share_target;

    await scan(page, ORDINARY_MESSAGE);
    await share(page, target, {}, await qrCode('https://parking-fee.example/pay'));
    await page.getByText('parking-fee.example').first().waitFor({ timeout: 50_000 });
    await share(page, target, {});
    await toastOf(page).getByText('What you shared did not arrive.').waitFor();
    const kept = await keptPaths(page);
    expect(kept.filter((path) => !path.startsWith('/assets/')).sort()).toEqual([
      '/branding.json',
      '/logo.svg',
      '/theme.js',
    ]);
    expect(kept.filter((path) => /earlier|\.bin$|\/de-/.test(path))).toEqual([]);

    // Only the server knows this status: while it answers, no page comes from the copy.
    expect((await page.goto('/missing')).status()).toBe(404);
    await heading(page, '404 Page Not Found');
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    await waitUntilKept(page, /messages.*\.bin$/);

    await site.stopServer();
    await tools.send('Network.clearBrowserCache');
    await page.goto('/help-center');
    await heading(page, 'Common questions');
    await share(page, target, { text: PARCEL_SCAM });
    await toastOf(page).getByText('Received from another app').waitFor();
    await page.context().setOffline(true);
    await page.getByText('Running in offline mode. Some features may be limited.').waitFor();
    await page.getByRole('button', { name: 'SCAN NOW', exact: true }).click();
    await resultOf(page).getByText('Checked on this device').waitFor();
    await heading(page, 'High risk');
  });
}

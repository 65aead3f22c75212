import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { runAdmin } from '../support/admin.ts';
import { eventually } from '../support/client.ts';
import { PASSWORD } from './testing/accounts.ts';
import { PARCEL_SCAM } from './testing/scanner.ts';
import { setUpSite } from './testing/site.ts';
import { Sweep } from './testing/sweep.ts';

const site = setUpSite({
  SUPPORT_EMAIL: 'help@checker.example',
  SUPPORT_PHONE: '+44 20 7946 0000',
  SUPPORT_HOURS: 'Mon–Fri 9:00–18:00',
  SUPPORT_REPLY_HOURS: '24',
  LEGAL_NAME: 'Checker Ltd',
  LEGAL_ADDRESS: '1 Example Street, London',
  SOCIAL_LINKS: 'https://social.example/@checker',
  REFUND_DAYS: '30',
});

const ADMIN = { email: 'operator@example.org', password: PASSWORD };
const LANGUAGES = (process.env.SWEEP_LANGUAGES ?? 'en,ar').split(',');
const SWEEP_TIMEOUT_MS = 600_000;

// The build reads these from the app's route table, so a new route is swept without being named here.
const { routes, pages } = JSON.parse(readFileSync(new URL('../../frontend/dist/pages.json', import.meta.url), 'utf8'));
const NEED_LOGIN = ['/profile', '/history', '/checkout/demo'];
/** A guest may open these, and an account sees more. */
const CHANGE_WITH_LOGIN = ['/', '/admin/:tab?/:section?', '/family', '/affiliate'];

/** An address for each route that needs more than its path. */
const addresses = { '/admin/:tab?/:section?': '/admin', '/checkout/demo': '/checkout/demo?offer=pro_monthly' };

beforeAll(async () => {
  await runAdmin({ DATA_DIR: site.dataDir() }, ['create', ADMIN.email], PASSWORD);
  const { request } = await site.open('/careers');
  const send = async (path, data, method = 'POST') =>
    (await request.fetch(`/api/${path}`, { method, data, failOnStatusCode: true })).json();
  await send('auth/login', ADMIN);
  const scan = await send('scan', { content: PARCEL_SCAM });
  await send('reports', { type: 'Phishing Email/Message', content: PARCEL_SCAM, consent: true });
  await send('admin/listings', { target: 'listed-shop.top', list: 'block' }, 'PUT');
  // A listing takes a moment to count.
  const appeal = await eventually(() =>
    send('appeals', { target: 'listed-shop.top', reason: 'It is ours, and honest.' }),
  );
  addresses['/appeal/:id'] = `/appeal/${appeal.id}`;
  addresses['/report/:id'] = `/report/${(await send('shares', { scanId: scan.id })).id}`;
});

function addressOf(route) {
  const address = addresses[route] ?? route;
  if (address.includes(':')) throw new Error(`Add an address for ${route} to this test.`);
  return address;
}

async function sweepAdminTabs(page: Page, sweep: Sweep) {
  await sweep.go('/admin');
  const tabs = await page.getByRole('tablist').first().getByRole('tab').all();
  expect(tabs.length).toBeGreaterThan(3);
  for (const tab of tabs.slice(1)) {
    await tab.click();
    await sweep.check();
    const sections = await page
      .locator('main nav a[href^="/admin/"]:not([aria-current])')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    for (const section of sections) await sweep.visit(section);
  }
}

test('crawlers are given every route that is the same for everyone', () => {
  const personal = [...NEED_LOGIN, '/family', '/unsubscribe'];
  const unlisted = routes.filter((route) => !pages.some(({ path }) => path === route));
  expect(unlisted.filter((route) => !/^\/auth|:/.test(route)).sort()).toEqual(personal.sort());
});

describe.each(LANGUAGES)('in %s, every route is accessible and fits the screen', (locale) => {
  test(
    'for a guest',
    async () => {
      const sweep = new Sweep(await site.open('/careers', { locale }), `guest-${locale}`);
      const all = [
        ...routes.filter((route) => !NEED_LOGIN.includes(route)),
        '/security-blog/bank-impersonation',
        '/missing',
      ];
      for (const route of all) await sweep.visit(addressOf(route));
      expect(sweep.faults).toEqual([]);
    },
    SWEEP_TIMEOUT_MS,
  );

  test(
    'for an admin',
    async () => {
      const page = await site.open('/careers', { locale });
      await page.request.post('/api/auth/login', { data: ADMIN, failOnStatusCode: true });
      const sweep = new Sweep(page, `admin-${locale}`);
      await page.goto('/admin');
      for (const route of [...CHANGE_WITH_LOGIN, ...NEED_LOGIN]) await sweep.visit(addressOf(route));
      await sweepAdminTabs(page, sweep);
      expect(sweep.faults).toEqual([]);
    },
    SWEEP_TIMEOUT_MS,
  );
});

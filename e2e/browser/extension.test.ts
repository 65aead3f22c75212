import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pairDevice } from '../accounts/devices.ts';
import { uploadFeed } from '../defence/prefixes.ts';
import { runAdmin } from '../support/admin.ts';
import { eventually, SCAM } from '../support/client.ts';
import { startEmbedded } from '../support/embedded.ts';
import { mailTo, newAdmin, trialMember } from '../support/members.ts';
import { expectAccessible, fill, heading, press } from './testing/accounts.ts';
import { EXTENSION, idOf, launchWith, startRecorder } from './testing/extension.ts';
import { at, HOSTS, startSites, WARNING } from './testing/made-up-sites.ts';

const HARMFUL_FILE = 'a made-up harmful file';
const OWN = `chrome-extension://${idOf(EXTENSION)}`;

const stops = [];
const otherExtension = mkdtempSync(join(tmpdir(), 'scamsieve-extension-'));
let api, admin, member, front, context, worker, options;
const ownRequests = [];

beforeAll(async () => {
  const manifest = {
    manifest_version: 3,
    name: '<b>Coupon</b> Finder',
    version: '1',
    host_permissions: ['<all_urls>'],
  };
  writeFileSync(join(otherExtension, 'manifest.json'), JSON.stringify(manifest));
  const server = await startEmbedded({ RATE_LIMIT_PER_MINUTE: '10000', EDGE_STORE_URL: 'https://store.example/edge' });
  const site = await startSites();
  front = await startRecorder(server.url);
  const browser = await launchWith([EXTENSION, otherExtension], Object.values(HOSTS), site.port);
  stops.push(browser.stop, site.stop, front.stop, server.stop, () => rmSync(otherExtension, { recursive: true }));
  ({ context } = browser);
  context.on('request', (request) => {
    if (request.serviceWorker() || senderOf(request).startsWith(OWN)) ownRequests.push(request);
  });

  const DATA_DIR = server.dataDir;
  api = { url: server.url, gatewayUrls: [server.url], admin: (args, input) => runAdmin({ DATA_DIR }, args, input) };
  [admin, member] = await Promise.all([newAdmin(api), trialMember(api)]);
  await uploadFeed(admin, 'meadow', [HOSTS.listed, HOSTS.unseen, at('plain', '/disguised')].join('\n'));
  await uploadFeed(admin, 'chrome-mal-ids', idOf(otherExtension));
  await uploadFeed(admin, 'malware-hashes', createHash('sha256').update(HARMFUL_FILE).digest('hex'));
  await context.addCookies(Object.entries(member.cookies).map(([name, value]) => ({ name, value, url: front.url })));
  worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  options = await open(`${OWN}/options.html`);
});

afterEach(() => Promise.all(context.pages().map((page) => page === options || page.close())));
afterAll(async () => {
  for (const stop of stops) await stop();
});

/** The first request of a new window has no frame yet. */
function senderOf(request) {
  try {
    return request.frame().url();
  } catch {
    return '';
  }
}

/** A warning cuts the loading short. */
async function open(url, page?) {
  const tab = page ?? (await context.newPage());
  await tab.goto(url, { waitUntil: 'commit' }).catch((error) => expect(error.message).toMatch(/interrupted|ABORTED/));
  return tab;
}

const opensWindow = async (act) => (await Promise.all([context.waitForEvent('page'), act()]))[0];
const shows = (page, text) => page.getByText(text).first().waitFor();
const badgeOf = (url) =>
  worker.evaluate(async (url) => chrome.action.getBadgeText({ tabId: (await chrome.tabs.query({ url }))[0].id }), url);
const noticeOf = (page) => page.locator('html > div');

async function connect(code) {
  await fill(options, 'Server address', front.url);
  await fill(options, 'Pairing code', code);
  await press(options, 'Connect');
}

test('before pairing, a right-click check works, and nothing is checked by itself', async () => {
  // The browser's own menu is out of a test's reach, so its event is raised.
  const click = (info) =>
    opensWindow(() => worker.evaluate((info) => chrome.contextMenus.onClicked.dispatch(info), info));
  const page = await open(at('imitation'));
  const ofText = await click({ menuItemId: 'selection', selectionText: `${SCAM} <img src=x>` });
  await shows(ofText, 'This is probably a scam');
  expect(await ofText.locator('main img').count()).toBe(0);
  await shows(ofText, 'Automatic protection is off');
  await expectAccessible(ofText);
  await shows(await click({ menuItemId: 'link', linkUrl: 'https://www.paypal.com/' }), 'No warning signs found');
  await heading(page, 'The page itself');
  expect(front.requests).toEqual([]);
});

test('/extension offers each download, and a store where one is set', async () => {
  const page = await open(`${front.url}/extension`);
  expect(await page.getByRole('link', { name: 'Add to Edge' }).getAttribute('href')).toBe('https://store.example/edge');
  expect(await page.getByRole('link', { name: /^Add to/ }).count()).toBe(1);
  for (const browser of ['Chrome', 'Edge', 'Firefox']) {
    const path = await page.getByRole('link', { name: `Download for ${browser}` }).getAttribute('href');
    const zip = Buffer.from(await (await fetch(api.url + path)).arrayBuffer());
    expect([zip.toString('latin1', 0, 2), zip.includes('manifest.json')]).toEqual(['PK', true]);
  }
  await expectAccessible(page);
});

test('pairing needs a free place, which removing a device in the profile makes', async () => {
  await pairDevice(api, member);
  await pairDevice(api, member);
  const profile = await open(`${front.url}/profile`);
  await shows(profile, 'Devices on your plan: 2 of 2');
  await press(profile, 'Pair a browser');
  await shows(profile, 'You have reached the limit');
  await profile.getByRole('button', { name: 'Remove: Firefox' }).first().click();
  await press(profile, 'Remove');
  await shows(profile, 'Devices on your plan: 1 of 2');
  await press(profile, 'Pair a browser');
  const code = await profile.getByRole('group', { name: 'Pairing code' }).locator('code').innerText();
  await expectAccessible(profile);

  await connect('AAAAA-AAAAA');
  await shows(options, 'This code is wrong');
  await connect(code);
  await shows(options, 'Automatic protection is on');
  await expectAccessible(options);
  await heading(profile, 'The browser is paired');
});

describe('browsing', () => {
  beforeAll(() => [front.requests, ownRequests].forEach((list) => list.splice(0)));

  test('a plain page causes no request, except for the prefix of a listed link, which is marked', async () => {
    const page = await open(at('plain'));
    await page.frameLocator('iframe').locator('[data-scamsieve-mark]').waitFor();
    const marked = page.locator('[data-scamsieve-mark="Possible scam"]');
    await eventually(async () => expect(await marked.allInnerTexts()).toEqual(['Imitation', 'Listed']));
    await page.evaluate((href) => {
      document.body.append(Object.assign(document.createElement('a'), { href, textContent: 'Later' }));
    }, at('doubtful'));
    await marked.getByText('Later').waitFor();
    const prefix = createHash('sha256').update(HOSTS.listed).digest('hex').slice(0, 8);
    expect(front.requests).toEqual([
      expect.stringMatching(new RegExp(`^POST /api/lists/lookup .* \\{"prefixes":\\["${prefix}"\\]\\}$`)),
    ]);
    expect(front.requests[0]).not.toMatch(/cookie|authorization/);
  });

  test('an imitation is stopped with its reasons and the real site, and one can go back or on', async () => {
    const page = await context.newPage();
    await page.goto(at('plain'));
    await eventually(async () =>
      expect(JSON.stringify(await worker.evaluate(() => chrome.storage.session.get('waysBack')))).toContain(
        HOSTS.plain,
      ),
    );
    await heading(await open(at('imitation'), page), WARNING);
    await shows(page, 'uses the name PayPal');
    expect(await page.getByRole('link').getAttribute('href')).toBe('https://paypal.com/');
    await expectAccessible(page);
    await press(page, 'Go back');
    await page.waitForURL(at('plain'));

    await heading(await open(at('imitation'), page), WARNING);
    await press(page, 'Go on anyway');
    await heading(page, 'The page itself');
    await eventually(async () => expect(await badgeOf(at('imitation'))).toBe('!'));
    expect(page.url()).toBe(at('imitation'));
  });

  test('a listed site is stopped until it is trusted, and again when it no longer is', async () => {
    const page = await open(at('listed'));
    await shows(page, 'is on a list of dangerous links');
    await press(page, 'Trust this site');
    await heading(page, 'The page itself');
    await options.reload();
    await press(options, `Stop trusting: ${HOSTS.listed}`);
    await heading(page, WARNING);
  });

  test('a doubtful page gets a notice that it cannot read or remove, and a window when a password is typed', async () => {
    const page = await open(at('doubtful'));
    await noticeOf(page).waitFor({ state: 'attached' });
    const seen = await page.evaluate(async (own) => {
      const notice = document.querySelector('html > div');
      notice.click();
      notice.remove();
      postMessage({ type: 'scamsieve.facts_asked' }, '*');
      const warning = await fetch(`${own}/warning.html`).catch(() => 'refused');
      return [notice.shadowRoot, notice.textContent, warning, typeof globalThis.chrome?.runtime?.sendMessage];
    }, OWN);
    expect(seen).toEqual([null, '', 'refused', 'undefined']);
    await noticeOf(page).waitFor({ state: 'attached' });
    expect(await badgeOf(at('doubtful'))).toBe('!');

    const warning = await opensWindow(() => page.getByLabel('Password').press('a'));
    await heading(warning, 'Stop before you type more');
    expect(context.pages().filter((other) => other.url().includes('checkup'))).toEqual([]);
  });

  test('a page does not get away by rewriting its address, clinging to its tab or removing the notice', async () => {
    const restless = await context.newPage();
    // On a busy machine this page can hold on to its tab, and the warning then opens beside it.
    const beside = context.waitForEvent('page').then((opened) => heading(opened, WARNING));
    await Promise.any([heading(await open(at('otherImitation', '/restless'), restless), WARNING), beside]);
    await restless.close();
    await heading(await open(at('plain', '/disguised')), WARNING);

    const page = await context.newPage();
    await heading(await opensWindow(() => open(at('doubtful', '/tidy'), page)), 'Take care on this site');

    await (await open(at('plain', '/clinging'), page)).getByRole('heading').click();
    page.on('dialog', (dialog) => dialog.dismiss());
    await heading(await opensWindow(() => page.evaluate("history.pushState(0, '', '/disguised')")), WARNING);
  });

  test('a page that never finishes loading, and clears every timer, keeps its notice and its marks', async () => {
    const page = await open(at('doubtful', '/stalling'));
    await noticeOf(page).evaluate((notice) => notice.remove());
    await noticeOf(page).waitFor({ state: 'attached' });
    await page.locator('[data-scamsieve-mark]').first().waitFor();
    expect(await page.evaluate('document.readyState')).toBe('interactive');
  });

  test('typing is noticed in a rewritten document, a closed shadow root and a field that cancels its keys', async () => {
    const page = await open(at('doubtful'));
    await noticeOf(page).waitFor({ state: 'attached' });
    await page.evaluate(`document.write('<p>');
      document.close();
      field = Object.assign(document.createElement('input'), { type: 'password', onkeydown: () => false });
      document.querySelector('p').attachShadow({ mode: 'closed' }).append(field);
      field.focus()`);
    await heading(await opensWindow(() => page.keyboard.press('a')), 'Stop before you type more');
  });

  test('it goes on protecting after the browser has ended its background', async () => {
    const tools = await context.newCDPSession(options);
    await worker.evaluate('globalThis.isFirstLife = true');
    await tools.send('ServiceWorker.enable');
    await tools.send('ServiceWorker.stopAllWorkers');
    await shows(await open(at('listed')), 'is on a list of dangerous links');
    [worker] = context.serviceWorkers();
    expect(await worker.evaluate('globalThis.isFirstLife')).toBeUndefined();
    expect(await worker.evaluate(() => chrome.alarms.getAll())).toMatchObject([{ periodInMinutes: 15 }]);
  });

  test('with the server down, it still stops imitations and what it knows to be listed, and doubts the rest', async () => {
    front.isDown = true;
    await press(options, 'Update now');
    await shows(options, 'No ScamSieve server answered');
    await heading(await open(at('otherImitation')), WARNING);
    await heading(await open(at('listed')), WARNING);
    await noticeOf(await open(at('unseen'))).waitFor({ state: 'attached' });
  });

  test('no request of the extension held a visited address, or went anywhere but to its server', () => {
    front.isDown = false;
    const sent = ownRequests.filter((request) => !request.isNavigationRequest() && !request.url().startsWith(OWN));
    expect([...new Set(sent.map((request) => new URL(request.url()).origin))]).toEqual([front.url]);
    expect(front.requests.length).toBeGreaterThan(2);
    expect(front.requests.filter((request) => /-7q|login|meadow|paypal/i.test(request))).toEqual([]);
  });
});

test('one click reports a page or objects to a warning, without the query', async () => {
  const page = await open(at('otherImitation', '/login?mail=ann'));
  await press(page, 'This is wrong');
  await shows(page, 'sent to a moderator');
  expect(await admin.ok('GET /api/admin/appeals')).toMatchObject([{ target: 'netflix-billing-update-7q[.]top' }]);

  const popup = await context.newPage();
  await (await open(at('doubtful', '/login?mail=ann'))).bringToFront();
  await popup.goto(`${OWN}/popup.html`);
  await shows(popup, HOSTS.doubtful);
  await shows(popup, 'This is probably a scam');
  await press(popup, 'Report as a scam');
  await shows(popup, 'reported without your name');
  expect(await admin.ok('GET /api/admin/campaigns?search=secure-verify-account-7q')).toHaveLength(1);
  expect(front.requests.join()).not.toContain('mail=ann');
});

test('the check-up flags a listed extension and file, finds the same twice, and gives its permissions back', async () => {
  const permissions = async () => (await worker.evaluate(() => chrome.permissions.getAll())).permissions.sort();
  expect(await permissions()).toEqual(['alarms', 'contextMenus', 'storage']);
  const page = await open(`${front.url}/#checkup`);
  const card = page.getByRole('region', { name: 'Device check-up' });
  await card
    .locator('input[type=file]')
    .setInputFiles({ name: 'invoice.exe', mimeType: 'application/octet-stream', buffer: Buffer.from(HARMFUL_FILE) });
  await card.getByRole('radio', { name: 'No' }).first().check();
  async function run(button, answer) {
    const consent = await opensWindow(() => press(page, button));
    await consent
      .getByRole('button', { name: answer })
      .click({ noWaitAfter: true })
      .catch(() => expect(consent.isClosed()).toBe(true));
    await card.getByRole('button', { name: 'Scan Again' }).waitFor();
    return card.getByRole('listitem', { includeHidden: true }).allTextContents();
  }

  const findings = await run('Start check-up', 'Allow');
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Extensions known to be harmfulAct now<b>Coupon<\/b> Finder.*Remove it/),
      expect.stringMatching(/^Extensions that can read every siteTake a look<b>Coupon/),
      expect.stringMatching(/^The file that you pickedAct nowinvoice\.exe/),
      'Dangerous downloadsNothing found',
      'Remote-control appNothing foundThis goes by your answer.',
      expect.stringMatching(/^Other programs and filesNot checkedThis cannot be checked from here/),
    ]),
  );
  await shows(card, 'Something needs your attention now');
  await expectAccessible(page);
  expect((await mailTo(api, member.email, /check-up/)).text).toContain('Remove it on your browser');
  expect(await run('Scan Again', 'Allow')).toEqual(findings);
  expect(await permissions()).toEqual(['alarms', 'contextMenus', 'storage']);
  expect(await run('Scan Again', 'Not now')).toContain(
    'Dangerous downloadsNot checkedThe extension was not allowed to look.',
  );
  expect(front.requests.join()).not.toMatch(new RegExp(`Coupon|invoice|${idOf(otherExtension)}`));
});

test('a removed device stops protecting, and a guest finds the check-up locked', async () => {
  await member.ok(`DELETE /api/devices/${(await member.ok('GET /api/devices')).items.at(-1).id}`);
  await press(options, 'Update now');
  await shows(options, 'This browser was removed from the account');

  await context.clearCookies();
  const card = (await open(`${front.url}/#checkup`)).getByRole('region', { name: 'Device check-up' });
  await shows(card, 'Premium Feature');
  expect(await card.getByRole('checkbox').count()).toBe(0);
});

import { fileURLToPath } from 'node:url';
import { startRecorder } from '../browser/testing/extension.ts';
import { at, HOSTS, startSites, WARNING } from '../browser/testing/made-up-sites.ts';
import { uploadFeed } from '../defence/prefixes.ts';
import { runAdmin } from '../support/admin.ts';
import { startEmbedded } from '../support/embedded.ts';
import { newAdmin, trialMember } from '../support/members.ts';
import { launchFirefox } from './firefox.ts';

const ZIP = fileURLToPath(new URL('../../extension/dist/scamsieve-firefox.zip', import.meta.url));

const stops = [];
let firefox, front, member;

beforeAll(async () => {
  const [server, sites] = [await startEmbedded({ RATE_LIMIT_PER_MINUTE: '10000' }), await startSites()];
  front = await startRecorder(server.url);
  stops.push(sites.stop, front.stop, server.stop);
  firefox = await launchFirefox(sites.port);
  stops.unshift(firefox.stop);
  const DATA_DIR = server.dataDir;
  const api = {
    url: server.url,
    gatewayUrls: [server.url],
    admin: (args, input) => runAdmin({ DATA_DIR }, args, input),
  };
  await uploadFeed(await newAdmin(api), 'meadow', HOSTS.listed);
  member = await trialMember(api);
  await firefox.send('Addon:Install', { path: ZIP, temporary: true });
}, 300_000);

afterAll(async () => {
  for (const stop of stops) await stop();
});

test('it opens its settings, and pairs', async () => {
  await firefox.turnTo('options.html');
  await firefox.type('//input[@id="server"]', front.url);
  await firefox.type('//input[@id="code"]', (await member.ok('POST /api/devices/pairing-code')).code);
  await firefox.press('Connect');
  await firefox.shows('Automatic protection is on');
  expect((await member.ok('GET /api/devices')).items).toMatchObject([{ name: 'Firefox, Linux' }]);
});

test("links are marked, and the browser's own menu checks one", async () => {
  await firefox.open(at('plain'));
  await firefox.find('//a[@data-scamsieve-mark and . = "Listed"]');
  expect(await firefox.run('return document.querySelectorAll("[data-scamsieve-mark]").length')).toBe(2);
  const origin = { 'element-6066-11e4-a52e-4f735466cecf': await firefox.find('//a[. = "Imitation"]') };
  const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 2 }));
  const actions = [{ type: 'pointerMove', origin, x: 0, y: 0 }, ...click];
  await firefox.send('WebDriver:PerformActions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  await firefox.inBrowser(`const item = document.querySelector('[label="Check this link with ScamSieve"]');
    item.parentNode.activateItem(item)`);
  await firefox.turnTo('popup.html');
  await firefox.shows('This is probably a scam');
  await firefox.send('WebDriver:CloseWindow');
  await firefox.turnTo(HOSTS.plain);
});

test('an imitation and a listed site are stopped, and one can go back, go on or trust', async () => {
  await firefox.open(at('imitation', '/restless'));
  await firefox.shows('uses the name PayPal');
  await firefox.press('Go back');
  await firefox.shows('The page itself');
  expect(await firefox.run('return location.href')).toBe(at('plain'));
  for (const [site, choice] of [
    ['imitation', 'Go on anyway'],
    ['listed', 'Trust this site'],
  ]) {
    await firefox.open(at(site));
    await firefox.shows(WARNING);
    await firefox.press(choice);
    await firefox.shows('The page itself');
    expect(await firefox.run('return location.href')).toBe(at(site));
  }
});

test('a doubtful page gets a notice, and a window when a password is typed', async () => {
  await firefox.open(at('doubtful'));
  await firefox.find('/html/div');
  await firefox.type('//input', 'a');
  await firefox.turnTo('warning.html');
  await firefox.shows('Stop before you type more');
  await firefox.send('WebDriver:CloseWindow');
  await firefox.turnTo(HOSTS.doubtful);
  expect(front.requests.filter((request) => /-7q|login|meadow|paypal/i.test(request))).toEqual([]);
});

test("the check-up asks by the browser's own prompt, and sees the proxy", async () => {
  await firefox.open(`${front.url}/readyz`);
  await firefox.turnTo('/readyz');
  for (const [name, value] of Object.entries(member.cookies)) {
    await firefox.send('WebDriver:AddCookie', { cookie: { name, value } });
  }
  await firefox.open(`${front.url}/#checkup`);
  await firefox.find('/html[@data-scamsieve-extension]');
  await firefox.press('Start check-up');
  await firefox.turnTo('checkup.html');
  await firefox.press('Allow');
  // The window closes as soon as it is answered, so the answer is given from the other.
  await firefox.turnTo('#checkup');
  await firefox.inBrowser(`const asking = [...Services.wm.getEnumerator('navigator:browser')].find((one) => one !== window);
    asking.focus();
    if (Services.focus.activeWindow !== asking) throw new Error('A prompt ignores clicks until it has the focus.');
    asking.PopupNotifications.panel.querySelector('popupnotification').button.click()`);
  await firefox.shows('Scan Again');
  expect(
    await firefox.run('return [...document.querySelectorAll("#checkup li")].map((line) => line.textContent)'),
  ).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Redirected traffic \(proxy\)Take a look/),
      'Extensions that can read every siteNothing found',
      'Dangerous downloadsNot checkedThis cannot be checked from here.',
    ]),
  );
});

test('with the server down, it still stops an imitation', async () => {
  front.isDown = true;
  await firefox.open(at('otherImitation'));
  await firefox.shows(WARNING);
  expect(await firefox.run('return location.protocol')).toBe('moz-extension:');
});

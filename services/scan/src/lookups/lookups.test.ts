import { createEngine } from '@scamsieve/engine/engine';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { GuardedHttp, isPublicAddress, RefusedAddress } from './guarded-http.ts';
import { Lookups } from './lookups.ts';

// Both are this test's own servers. The guard is told to take the second address for a public one.
const [INSIDE, OUTSIDE] = ['127.0.0.1', '127.0.0.2'];
const engine = createEngine();
const servers = [];
let port, routes, asked;

beforeAll(async () => {
  for (const address of [INSIDE, OUTSIDE]) {
    const server = createServer(({ headers, url }, response) => {
      const route = `${headers.host.split(':')[0]}${url}`;
      asked.push(address === INSIDE ? 'inside' : route);
      routes[route]?.(response);
    });
    await once(server.listen(port ?? 0, address), 'listening');
    port = server.address().port;
    servers.push(server);
  }
});
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));
beforeEach(() => ([routes, asked] = [{}, []]));

const at = (route) => `http://${route.replace('/', `:${port}/`)}`;
const redirect = (location) => (response) => response.writeHead(301, { location }).end();
const registered = (daysAgo) => (response) =>
  response.end(
    JSON.stringify({
      events: [{ eventAction: 'registration', eventDate: new Date(Date.now() - daysAgo * 86_400_000) }],
    }),
  );
const guard = (names = {}) =>
  new GuardedHttp(
    (address) => address === OUTSIDE,
    async (name) => names[name] ?? [OUTSIDE],
  );
const lookups = (settings = {}, http = guard()) =>
  new Lookups(
    engine,
    { FOLLOW_SHORT_LINKS: true, RDAP_URL: at('rdap.test/'), LOOKUP_TIME_LIMIT_MS: 5000, ...settings },
    http,
  );

async function scan(content, using = lookups()) {
  const assessment = engine.assess({ content });
  const { riskLevel, signals, notChecked } = engine.conclude(
    { content },
    assessment,
    await using.factsFor(content, assessment),
  );
  const ids = (items, pattern) => items.map(({ id }) => id).filter((id) => pattern.test(id));
  return { riskLevel, found: ids(signals, /^lookup/), missed: ids(notChecked, /short_link|domain_age/) };
}

test.each([
  '10.0.0.1',
  '127.0.0.1',
  '0.0.0.0',
  '169.254.1.1',
  '100.64.0.1',
  '192.168.1.1',
  '224.0.0.1',
  '::1',
  '::',
  'fd00::1',
  'fe80::1',
  '::ffff:10.0.0.1',
  '::a00:1',
  '64:ff9b::a00:1',
  '2002:a00:1::',
])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test('ordinary addresses are public', () => {
  expect(['93.184.216.34', '2606:2800:220:1::1'].map(isPublicAddress)).toEqual([true, true]);
});

test('when they are off, nobody is asked, and the result says so', async () => {
  const off = lookups({ FOLLOW_SHORT_LINKS: false, RDAP_URL: undefined });
  expect((await scan(`See ${at('bit.ly/Ab')} and https://quietmeadow.org`, off)).missed).toEqual([
    'short_link',
    'domain_age',
  ]);
  expect(asked).toEqual([]);
});

test('a short link is judged by where it leads, which is not opened, and is asked about once', async () => {
  routes['bit.ly/Ab'] = redirect(at('tinyurl.com/Cd'));
  routes['tinyurl.com/Cd'] = redirect(at('paypal.com.unlock-account.top/login'));
  routes['rdap.test/domain/unlock-account.top'] = registered(2);
  const using = lookups();
  for (const content of [at('bit.ly/Ab'), `Photos from the weekend: ${at('bit.ly/Ab')}`]) {
    expect(await scan(content, using)).toEqual({
      riskLevel: 'high',
      found: ['lookup.new_domain', 'lookup.leads_to'],
      missed: [],
    });
  }
  expect(asked).toEqual(Object.keys(routes));
});

test('age is a warning only for a new domain, and alone it flags nothing', async () => {
  routes['rdap.test/domain/quietmeadow.org'] = redirect(at('registry.test/new'));
  routes['registry.test/new'] = registered(3);
  routes['rdap.test/domain/oldmeadow.org'] = registered(400);
  expect(await scan('https://shop.quietmeadow.org')).toEqual({
    riskLevel: 'low',
    found: ['lookup.new_domain'],
    missed: [],
  });
  expect(await scan('https://oldmeadow.org')).toEqual({ riskLevel: 'low', found: [], missed: [] });
});

test('a refused address is never reached: not by name, by number, among others or after a redirect', async () => {
  const http = guard({ 'inside.test': [INSIDE], 'both.test': [OUTSIDE, INSIDE], 'tinyurl.com': [INSIDE] });
  for (const target of [at('inside.test/'), at('both.test/'), at(`${INSIDE}/`), at('0x7f000001/'), 'file:///nothing']) {
    routes['outside.test/'] = redirect(target);
    for (const first of [target, at('outside.test/')]) {
      await expect(http.fetch(new URL(first), AbortSignal.timeout(5000))).rejects.toThrow(RefusedAddress);
    }
  }
  routes['bit.ly/Ab'] = redirect(at('tinyurl.com/Cd'));
  expect((await scan(at('bit.ly/Ab'), lookups({}, http))).missed).toEqual(['short_link']);
  expect(asked).not.toContain('inside');
});

test('a name whose answer changes is reached at the address that was checked', async () => {
  const answers = [[OUTSIDE], [INSIDE]];
  const http = new GuardedHttp(
    (address) => address === OUTSIDE,
    async () => answers.shift(),
  );
  routes['turning.test/'] = redirect('/again');
  await expect(http.fetch(new URL(at('turning.test/')), AbortSignal.timeout(5000))).rejects.toThrow(RefusedAddress);
  expect(asked).toEqual(['turning.test/']);
});

test('silence, a stuck name look-up, a loop and nonsense end as not checked, while other scans go by', async () => {
  routes['bit.ly/Loop'] = redirect('/Loop');
  routes['rdap.test/domain/nonsense.org'] = (response) => response.end('<html>');
  const http = new GuardedHttp(
    (address) => address === OUTSIDE,
    (name) => (name === 'is.gd' ? new Promise(() => undefined) : Promise.resolve([OUTSIDE])),
  );
  const using = lookups({ LOOKUP_TIME_LIMIT_MS: 300 }, http);
  const slow = Promise.all(
    [at('bit.ly/Silent'), at('is.gd/Stuck'), at('bit.ly/Loop'), 'nonsense.org'].map((link) => scan(link, using)),
  );
  expect(await Promise.race([slow, scan('Running late, see you at five', using)])).toMatchObject({ riskLevel: 'low' });
  expect((await slow).map(({ missed }) => missed.join())).toEqual([
    'short_link',
    'short_link',
    'short_link',
    'domain_age',
  ]);
});

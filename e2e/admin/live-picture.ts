import { eventually, SCAM, times, Visitor } from '../support/client.ts';
import { ON_CLUSTER } from '../support/deployment.ts';
import { register } from '../support/members.ts';
import { query } from '../support/postgres.ts';

/** Reads the stream as a browser would. */
async function watch(url, address = new Visitor('').address) {
  const closing = new AbortController();
  const response = await fetch(`${url}/api/live/stream`, {
    signal: closing.signal,
    headers: { 'x-forwarded-for': address },
  });
  let text = '';
  const read = async () => {
    for await (const part of response.body.pipeThrough(new TextDecoderStream())) text += part;
    return 'ended';
  };
  return {
    status: response.status,
    outcome: read().catch(() => 'cut'),
    text: () => text,
    latest: () => JSON.parse([...text.matchAll(/^data: (.*)\n/gm)].at(-1)[1]),
    close: () => closing.abort(),
  };
}

export function livePicture(api) {
  test('a detection reaches the viewers of every gateway, and of the balancer, without its text or address', async () => {
    const viewers = await Promise.all([api.url, ...api.gatewayUrls].map((url) => watch(url)));
    const before = await eventually(() => viewers[0].latest());
    const visitor = new Visitor(api.gatewayUrls[0]);
    const { body: result } = await visitor.scan(SCAM, { 'cf-ipcountry': 'br' });
    for (const viewer of viewers) {
      await eventually(() => expect(viewer.latest().countries).toEqual([{ name: 'BR', count: 1 }]), 10_000);
      expect(viewer.latest().latest[0]).toEqual({
        at: expect.any(String),
        ...{ contentType: 'message', scamKind: result.scamKind, brand: 'PayPal', country: 'BR' },
      });
      expect(viewer.latest().totalThreats).toBeGreaterThan(before.totalThreats);
      expect([result.id, 'unlock', visitor.address].filter((text) => viewer.text().includes(text))).toEqual([]);
      viewer.close();
    }
  });

  test('a country is kept only with a high verdict', async () => {
    await new Visitor(api.url).scan('See you at the station at six.', { 'cf-ipcountry': 'NZ' });
    expect(await query(api.databaseUrl, "SELECT FROM scan.scans WHERE checked_in = 'NZ'")).toEqual([]);
  });

  test('the trends rank kinds, brands and countries, over the chosen days', async () => {
    const visitor = new Visitor(api.url);
    const { daily, kinds, brands, countries, contentTypes } = await visitor.ok('GET /api/threat-intelligence?days=7');
    const threats = daily.reduce((sum, { high }) => sum + high, 0);
    expect(daily).toHaveLength(7);
    expect(contentTypes).toEqual([{ name: 'message', count: threats }]);
    expect([kinds[0].count, brands, countries]).toEqual([
      7,
      [{ name: 'PayPal', count: 7 }],
      [{ name: 'BR', count: 1 }],
    ]);
    expect(await visitor.outcome('GET /api/threat-intelligence?days=100000')).toBe('invalid_request');
  });

  test("the country that is kept with a member's scan is in their export", async () => {
    const member = await register(api);
    await member.scan(SCAM, { 'cf-ipcountry': 'PE' });
    expect((await member.ok('GET /api/account/export')).scans).toMatchObject([{ checkedIn: 'PE' }]);
  });

  test('streams are limited by address and in all, and a closed one makes room', async () => {
    const [url] = api.gatewayUrls;
    const { address } = new Visitor('');
    const own = await times(4, () => watch(url, address));
    expect(own.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
    const others = await times(4, () => watch(url));
    expect(others.map(({ status }) => status)).toContain(429);
    for (const viewer of [...own, ...others]) viewer.close();
    await eventually(async () => {
      const viewer = await watch(url, address);
      viewer.close();
      expect(viewer.status).toBe(200);
    });
  });
}

export function stoppingWithViewers(api) {
  // Waiting for a stream would end in cutting it.
  test('a gateway that stops ends its streams in good order', async () => {
    const viewer = await watch(api.gatewayUrls[0]);
    await eventually(() => viewer.latest());
    await (ON_CLUSTER ? api.cluster.server('gateway-1').stop() : api.stop());
    expect(await viewer.outcome).toBe('ended');
  });
}

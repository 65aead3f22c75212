import { INNOCENT, SCAM, times, Visitor } from '../support/client.ts';

export function limits(api) {
  test('a guest gets one scan', async () => {
    const guest = new Visitor(api.url);
    expect((await guest.call('/api/scan/quota')).body).toEqual({
      role: 'guest',
      limit: 1,
      remaining: 1,
      freeDailyLimit: 5,
    });
    const first = await guest.scan(INNOCENT);
    expect(first.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect(await guest.remaining()).toBe(0);
    expect(await guest.scan(INNOCENT)).toMatchObject({ status: 429, body: { code: 'guest_quota_exceeded' } });

    const onAnotherNetwork = Object.assign(new Visitor(api.url), { cookies: guest.cookies });
    expect((await onAnotherNetwork.scan(SCAM)).status).toBe(429);
  });

  test("a cookie with a wrong signature does not open another guest's count", async () => {
    const guest = new Visitor(api.url);
    await guest.scan(INNOCENT);
    guest.cookies.ss_guest = guest.cookies.ss_guest.replace(/\..*/, '.forged');
    expect(await guest.remaining()).toBe(1);
  });

  test('simultaneous guests in one IPv6 /64 get exactly the cap of their address', async () => {
    const replies = await times(20, (index) => new Visitor(api.url, `2001:db8:ffff:1::${index + 1}`).scan(INNOCENT));
    const refused = replies.filter(({ status }) => status !== 200);
    expect(refused.map(({ body }) => body.code)).toEqual(Array(15).fill('address_quota_exceeded'));
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test('retries with one idempotency key get the first result, and are charged once', async () => {
    const { address } = new Visitor(api.url);
    const replies = await times(10, () => new Visitor(api.url, address).scan(SCAM, { 'idempotency-key': 'again' }));
    expect(replies.map(({ status, body }) => ({ status, body }))).toEqual(
      Array(10).fill({ status: 200, body: replies[0].body }),
    );
    const others = await times(5, () => new Visitor(api.url, address).scan(SCAM));
    expect(others.filter(({ status }) => status === 200)).toHaveLength(4);
  });

  test('the key lets a guest refine a result, but not scan something else', async () => {
    const guest = new Visitor(api.url);
    const key = { 'idempotency-key': 'mine' };
    const { id } = (await guest.scan(SCAM, key)).body;
    expect((await guest.scan({ content: SCAM, language: 'fr' }, key)).body).toMatchObject({ id, language: 'fr' });
    expect((await guest.scan(INNOCENT, key)).status).toBe(429);
    expect((await guest.scan(SCAM, { 'idempotency-key': 'x'.repeat(129) })).status).toBe(400);
  });

  test('the rate limit counts down in its headers, refuses, and spares other callers and the probes', async () => {
    const caller = new Visitor(api.url);
    const { headers } = await caller.call('/api/scan/quota');
    expect(headers.get('ratelimit-policy')).toBe('"api";q=40;w=60');
    expect(headers.get('ratelimit')).toMatch(/^"api";r=39;t=\d+$/);

    const refused = (await times(44, () => caller.call('/api/scan/quota'))).filter(({ status }) => status === 429);
    expect(refused.map(({ body }) => body.code)).toEqual(Array(5).fill('rate_limited'));
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await caller.call('/%61pi/scan/quota')).status).toBe(429);
    expect((await caller.post('{broken')).status).toBe(429);
    expect((await caller.call('/readyz')).status).toBe(200);
    expect((await new Visitor(api.url).scan(INNOCENT)).status).toBe(200);
  });
}

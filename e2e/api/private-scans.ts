import { INNOCENT, times, Visitor } from '../support/client.ts';

const ROUTE = 'POST /api/scan/private';

export function privateScans(api) {
  test('a private scan uses up the same quota as any other', async () => {
    const guest = new Visitor(api.url);
    expect(await guest.ok(ROUTE)).toMatchObject({ role: 'guest', remaining: 0 });
    expect(await guest.outcome(ROUTE)).toBe('guest_quota_exceeded');
    expect((await guest.scan(INNOCENT)).status).toBe(429);
  });

  test('one key is charged once, and buys no scan on the server', async () => {
    const key = { 'idempotency-key': 'again' };
    const guest = new Visitor(api.url);
    expect(await times(10, () => guest.outcome(ROUTE, undefined, key))).toEqual(Array(10).fill('ok'));
    expect((await guest.scan(INNOCENT, key)).status).toBe(429);

    const others = await times(8, () => new Visitor(api.url, guest.address).outcome(ROUTE));
    expect(others.sort()).toEqual([...Array(4).fill('address_quota_exceeded'), ...Array(4).fill('ok')]);
  });
}

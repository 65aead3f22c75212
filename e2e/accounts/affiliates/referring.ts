import { randomUUID } from 'node:crypto';
import { times, Visitor } from '../../support/client.ts';
import { newAddress } from '../../support/members.ts';
import { visitProvider } from '../openid-connect.ts';
import { approvedPartner, click, clicker, dashboardOf, referrerOf, shows, signUp } from './actions.ts';

export function referring(api) {
  let partner;
  beforeEach(async () => void (partner = await approvedPartner(api)));

  test('a click counts once for each visitor, and sets its cookie only with consent', async () => {
    const visitor = new Visitor(api.url);
    await times(4, () => click(visitor, partner.code, false));
    expect(visitor.cookies).toEqual({});
    const { headers } = await visitor.send('POST /api/affiliate/click', {
      code: ` ${partner.code.toLowerCase()} `,
      remember: true,
    });
    expect(headers.get('set-cookie')).toMatch(/^ss_ref=.*Max-Age=2592000;.*HttpOnly/);
    await clicker(api, partner.code);
    await click(partner, partner.code);
    const { partner: totals, daily, recentActivity } = await dashboardOf(partner);
    expect([totals.totalClicks, daily.length, daily.at(-1).clicks]).toEqual([2, 30, 2]);
    expect(recentActivity).toMatchObject([{ type: 'click', clicks: 2 }]);

    await visitor.ok('DELETE /api/affiliate/click');
    expect(await referrerOf(await signUp(visitor))).toBeUndefined();
  });

  test('the last click before sign-up wins, and an unknown code or a damaged cookie is ignored', async () => {
    const earlier = await approvedPartner(api);
    const visitor = await signUp(await clicker(api, earlier.code, partner.code, 'UNKNOWN', "'; --\u0000", ''));
    await click(visitor, earlier.code);
    expect(await referrerOf(visitor)).toBe(partner.code);
    await shows(partner, { stats: { signUps: 1 } });
    await shows(earlier, { stats: { signUps: 0 } });

    const damaged = await clicker(api, partner.code);
    damaged.cookies.ss_ref = damaged.cookies.ss_ref.slice(0, -4);
    expect(await referrerOf(await signUp(damaged))).toBeUndefined();
  });

  test('a sign-up through OpenID Connect is referred too', async () => {
    const visitor = await clicker(api, partner.code);
    await visitor.call(
      await visitProvider(api, visitor, { sub: randomUUID(), email: newAddress(), email_verified: true }),
    );
    await shows(partner, { stats: { signUps: 1 } });
  });

  test("a partner's second account, by its mailbox or its browser, is no referral", async () => {
    const alias = await signUp(await clicker(api, partner.code), partner.email.replace('@', '+two@'));
    expect(await referrerOf(alias)).toBeUndefined();
    await partner.ok('POST /api/auth/logout');
    await click(partner, partner.code);
    expect(partner.cookies).toHaveProperty('ss_ref');
    expect(await referrerOf(await signUp(partner))).toBeUndefined();
  });
}

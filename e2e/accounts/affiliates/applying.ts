import { eventually, times } from '../../support/client.ts';
import { PASSWORD, register } from '../../support/members.ts';
import { applicant, clicker, dashboardOf, decide, FORM, listed } from './actions.ts';

export function applying(api) {
  test('a bad form gets an error for each field, and a good one is taken once', async () => {
    const member = await register(api);
    const bad = { website: 'javascript:alert(1)', socialMedia: 7, audienceSize: 'many', experience: ' ' };
    const { status, body } = await member.send('POST /api/affiliate/apply', bad);
    expect([status, body.errors.map(({ field }) => field).sort()]).toEqual([400, Object.keys(bad).sort()]);
    expect((await dashboardOf(member)).partner).toBeNull();

    const outcomes = await times(3, () => member.outcome('POST /api/affiliate/apply', FORM));
    expect(outcomes.sort()).toEqual(['already_applied', 'already_applied', 'ok']);
    const { partner } = await dashboardOf(member);
    expect(partner).toEqual({
      affiliateCode: expect.stringMatching(/^[\dA-Z]{10}$/),
      status: 'pending',
      totalClicks: 0,
      totalConversions: 0,
      totalEarnings: 0,
    });
    expect(await listed(api, { code: partner.affiliateCode })).toMatchObject({
      ...FORM,
      contact: { email: member.email, emailVerified: false },
    });
  });

  test('a link works only while its partner is approved, and a deleted account leaves only its code', async () => {
    const partner = await applicant(api);
    const isInForce = async () => 'ss_ref' in (await clicker(api, partner.code)).cookies;
    const seen = [await isInForce()];
    for (const status of ['approved', 'rejected', 'approved']) {
      await decide(api, partner, status);
      seen.push(await isInForce());
    }
    expect(seen).toEqual([false, true, false, true]);
    await eventually(async () => {
      const log = await api.boss.ok(`GET /api/admin/audit?search=${partner.code}`);
      expect(log.map(({ action }) => action)).toEqual([
        'affiliate.approved',
        'affiliate.rejected',
        'affiliate.approved',
      ]);
    });

    expect((await partner.ok('GET /api/account/export')).affiliate).toMatchObject({ ...FORM, ledger: [] });
    await partner.ok('DELETE /api/account', { currentPassword: PASSWORD });
    const erased = { status: 'closed', userId: null, contact: null, website: null, experience: null };
    await eventually(async () => expect(await listed(api, partner)).toMatchObject(erased));
    expect(await isInForce()).toBe(false);
    await expect(decide(api, partner, 'approved')).rejects.toThrow('not_found');
  });
}

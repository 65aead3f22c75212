import { eventually, INNOCENT, Visitor } from '../support/client.ts';
import { newAdmin, PASSWORD, register } from '../support/members.ts';
import { query } from '../support/postgres.ts';

export const auditLog = (api, search) => api.boss.ok(`GET /api/admin/audit?search=${encodeURIComponent(search)}`);

export function settings(api) {
  test('users are found by address or name, in pages, without their secrets', async () => {
    const members = [];
    for (const fullName of ['Zoë Quill', 'Abe QUILL', 'Ida Quill']) members.unshift(await register(api, { fullName }));
    const emails = async (parameters) =>
      (await api.boss.ok(`GET /api/admin/users?${parameters}`)).map(({ email }) => email);
    expect([...(await emails('search=quill&limit=2')), ...(await emails('search=quill&limit=2&offset=2'))]).toEqual(
      members.map(({ email }) => email),
    );
    expect(await emails(`search=${members[1].email.toUpperCase()}`)).toEqual([members[1].email]);
    expect(await emails('search=%25')).toEqual([]);
    expect(JSON.stringify(await api.boss.ok('GET /api/admin/users'))).not.toContain('argon2');
  });

  test('what the command line changes is audited too', async () => {
    const { email } = await newAdmin(api);
    const entry = { admin: 'scamsieve admin', target: email };
    expect(await auditLog(api, email)).toMatchObject([
      { ...entry, action: 'user.changed', detail: { isAdmin: true } },
      { ...entry, action: 'user.password_set', detail: null },
    ]);
  });

  test('a grant is audited, and deleting either account erases it from the log', async () => {
    const [admin, member] = [await newAdmin(api), await register(api)];
    expect(await admin.outcome('POST /api/admin/grants', { email: member.email, isAdmin: true })).toBe(
      'email_not_verified',
    );
    await admin.ok('POST /api/admin/grants', { email: member.email, plan: 'family' });
    expect(await admin.ok(`GET /api/admin/users?search=${member.id}`)).toMatchObject([
      { role: 'premium', grantedPlan: 'family' },
    ]);
    const entry = { action: 'user.granted', detail: { plan: 'family' } };
    await eventually(async () =>
      expect(await auditLog(api, member.email)).toMatchObject([{ ...entry, admin: admin.email, target: member.email }]),
    );
    for (const account of [member, admin]) await account.ok('DELETE /api/account', { currentPassword: PASSWORD });
    expect(await auditLog(api, 'user.granted')).toMatchObject([{ ...entry, admin: null, target: null }]);
    const rows = JSON.stringify(await query(api.databaseUrl, 'SELECT * FROM auth.audit_log'));
    expect([admin.id, member.id].filter((id) => rows.includes(id))).toEqual([]);
  });

  test('every replica follows a change of quota within seconds, and the default comes back', async () => {
    const everywhere = (expected) =>
      eventually(async () => {
        const quotas = [];
        for (let asked = 0; asked < 12; asked++) quotas.push(await new Visitor(api.url).ok('GET /api/scan/quota'));
        for (const quota of quotas) expect(quota).toMatchObject(expected);
      }, 5000);
    const defaults = { guestScans: 1, guestAddressDaily: 50, freeDaily: 5 };
    await api.boss.ok('PUT /api/admin/quotas', { guestScans: 3, freeDaily: 0 });
    expect(await api.boss.ok('PUT /api/admin/quotas', { guestScans: 3, freeDaily: 0 })).toEqual({
      current: { ...defaults, guestScans: 3, freeDaily: 0 },
      defaults,
    });
    await everywhere({ limit: 3, freeDailyLimit: 0 });
    const guest = new Visitor(api.url);
    const statuses = [];
    for (let scans = 0; scans < 4; scans++) statuses.push((await guest.scan(INNOCENT)).status);
    expect(statuses).toEqual([200, 200, 200, 429]);
    expect((await (await register(api)).scan(INNOCENT)).body.code).toBe('daily_quota_exceeded');

    for (const freeDaily of [-1, 1.5, 'many', 1e12]) {
      expect(await api.boss.outcome('PUT /api/admin/quotas', { freeDaily })).toBe('invalid_request');
    }
    await api.boss.ok('PUT /api/admin/quotas', {});
    await everywhere({ limit: 1, freeDailyLimit: 5 });
    await eventually(async () =>
      expect(await auditLog(api, 'quotas')).toMatchObject([{ detail: defaults }, { detail: { guestScans: 3 } }]),
    );
  });
}

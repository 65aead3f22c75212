import { times, Visitor } from '../support/client.ts';
import {
  hasRole,
  mailedToken,
  mailTo,
  newAdmin,
  PASSWORD,
  register,
  trialMember,
  verifiedMember,
} from '../support/members.ts';
import { query } from '../support/postgres.ts';

const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';
const AS_EXTENSION = { origin: 'moz-extension://0c0ffee0-0000-4000-8000-000000000000', 'user-agent': FIREFOX };

const newCode = async (member) => (await member.ok('POST /api/devices/pairing-code')).code;
const tryCode = (api, code) => new Visitor(api.url).outcome('POST /api/device', { code }, AS_EXTENSION);

export async function pairDevice(api, member) {
  const device = new Visitor(api.url);
  const { token } = await device.ok('POST /api/device', { code: await newCode(member) }, AS_EXTENSION);
  const headers = { ...AS_EXTENSION, authorization: `Bearer ${token}` };
  return {
    id: (await member.ok('GET /api/devices')).items.at(-1).id,
    token,
    ok: (route, body?) => device.ok(route, body, headers),
    outcome: (route, body?) => device.outcome(route, body, headers),
    protection: async () => (await device.ok('GET /api/device', undefined, headers)).protection,
  };
}

export function devices(api) {
  test('a code pairs one device, however it is typed, and a removed device is shut out', async () => {
    const member = await trialMember(api);
    const [replaced, code] = [await newCode(member), await newCode(member)];
    expect(await tryCode(api, replaced)).toBe('wrong_code');
    const typed = ` ${code.toLowerCase().replace('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')} `;
    expect((await times(2, () => tryCode(api, typed))).sort()).toEqual(['ok', 'wrong_code']);

    const device = await pairDevice(api, member);
    const listed = await member.ok('GET /api/devices');
    const shown = { name: 'Firefox, Windows', protection: 'on' };
    expect(listed).toMatchObject({ items: [shown, shown], used: 2, limit: 2, canAdd: false });
    expect((await member.ok('GET /api/account/export')).devices).toEqual(listed.items);
    expect(JSON.stringify(await query(api.databaseUrl, 'SELECT * FROM auth.devices'))).not.toContain(device.token);
    expect(await member.outcome('POST /api/devices/pairing-code')).toBe('limit_reached');

    await member.ok(`DELETE /api/devices/${device.id}`);
    expect(await device.outcome('GET /api/device')).toBe('device_unknown');
    const late = await newCode(member);
    await query(api.databaseUrl, 'UPDATE auth.pairing_codes SET expires_at = now() WHERE user_id = $1', [member.id]);
    expect(await tryCode(api, late)).toBe('wrong_code');
  });

  test('guessing codes is stopped', async () => {
    const guesser = new Visitor(api.url);
    const outcomes = await times(11, (index) => guesser.outcome('POST /api/device', { code: `AAAAA-AAA${index}` }));
    expect(outcomes.sort()).toEqual(['too_many_attempts', ...Array(10).fill('wrong_code')]);
  });

  test("a device outlives its owner's sessions, and can do nothing with the account", async () => {
    const member = await trialMember(api);
    const device = await pairDevice(api, member);
    // An extension's origin is no way to borrow a session either.
    expect(await member.outcome('POST /api/devices/pairing-code', {}, AS_EXTENSION)).toBe('cross_site_request');
    await member.ok('POST /api/auth/logout');
    expect(await device.protection()).toBe('on');
    for (const route of ['GET /api/auth/user', 'GET /api/history', 'GET /api/devices', 'POST /api/scan']) {
      expect([route, await device.outcome(route)]).toEqual([route, 'invalid_token']);
    }
    await device.ok('DELETE /api/device');
    expect(await device.outcome('GET /api/device/prefixes')).toBe('device_unknown');
  });

  test('a password reset, and deleting the account, end its devices and its pairing code', async () => {
    const [reset, deleted] = [await trialMember(api), await trialMember(api)];
    const paired = [await pairDevice(api, reset), await pairDevice(api, deleted)];
    const codes = [await newCode(reset), await newCode(deleted)];
    await reset.ok('POST /api/auth/forgot-password', { email: reset.email });
    const token = await mailedToken(api, reset.email, 'reset-password');
    await reset.ok('POST /api/auth/reset-password', { token, password: `${PASSWORD} anew` });
    await deleted.ok('DELETE /api/account', { currentPassword: PASSWORD });
    for (const device of paired) expect(await device.outcome('GET /api/device')).toBe('device_unknown');
    for (const code of codes) expect(await tryCode(api, code)).toBe('wrong_code');
  });

  test('a family shares six places, and the oldest devices keep theirs when a plan shrinks or ends', async () => {
    const [admin, owner, relative] = [await newAdmin(api), await verifiedMember(api), await verifiedMember(api)];
    const grant = (member, plan) => admin.ok('POST /api/admin/grants', { email: member.email, plan });
    await grant(owner, 'family');
    await query(api.databaseUrl, 'INSERT INTO auth.family_members VALUES ($1, $2)', [relative.id, owner.id]);
    await grant(relative, 'pro');
    await Promise.all([hasRole(api, owner, 'premium'), hasRole(api, relative, 'premium')]);
    const owned = [];
    while (owned.length < 3) owned.push(await pairDevice(api, owner));
    for (let count = 0; count < 2; count++) await pairDevice(api, relative);

    const codes = [await newCode(owner), await newCode(relative)];
    expect((await times(2, (index) => tryCode(api, codes[index]))).sort()).toEqual(['limit_reached', 'ok']);
    expect(await relative.ok('GET /api/devices')).toMatchObject({ used: 6, limit: 6, canAdd: false });

    await grant(owner, 'pro');
    expect(await times(3, (index) => owned[index].protection())).toEqual(['on', 'on', 'over_limit']);
    await grant(owner, 'free');
    expect(await owned[0].protection()).toBe('no_plan');
    expect(await owned[0].outcome('GET /api/device/prefixes')).toBe('plan_required');
  });

  test("a check-up's report is mailed with its fixes, and takes no free text", async () => {
    const member = await trialMember(api);
    const findings = [
      { check: 'clock', status: 'safe' },
      { check: 'remote_control', status: 'danger', names: ['secret.exe'], constructor: 1 },
      { check: 'programs', status: 'unchecked' },
    ];
    const bad = [[], 'clock', [null], [{ check: '<b>', status: 'safe' }], [findings[0], findings[0]]];
    for (const sent of bad) {
      expect(await member.outcome('POST /api/checkup/report', { findings: sent })).toBe('invalid_request');
    }
    expect(await (await register(api)).outcome('POST /api/checkup/report', { findings })).toBe('plan_required');
    await member.ok('POST /api/checkup/report', { findings });
    const { subject, text } = await mailTo(api, member.email, /Remote-control/);
    expect(subject).toBe('Your device check-up: Something needs your attention now');
    expect(text).toMatch(/cannot rule out.*call your bank.*Other programs and files\W+Not checked/s);
    expect(text).not.toMatch(/secret\.exe|five minutes/);
  });
}

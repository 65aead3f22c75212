import { eventually, INNOCENT, SCAM, times } from '../support/client.ts';
import { isRefused, PASSWORD, register, trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';

export function profile(api) {
  /** The tables, of every service, in which the text appears. */
  async function tablesWith(text) {
    const tables = await query(
      api.databaseUrl,
      "SELECT schemaname || '.' || tablename AS name FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')",
    );
    const search = tables.map(
      ({ name }) => `SELECT '${name}' AS name FROM ${name} found WHERE strpos(found::text, $1) > 0`,
    );
    return (await query(api.databaseUrl, `${search.join(' UNION ')} ORDER BY name`, [text])).map(({ name }) => name);
  }

  test('the profile changes field by field, and no field grants anything', async () => {
    const member = await register(api, { fullName: 'Before' });
    const changes = { language: 'ja', country: 'JP', timeZone: 'Asia/Tokyo', emailAlerts: false, threatLevel: 'high' };
    await member.ok('PATCH /api/account', {
      ...changes,
      isAdmin: true,
      plan: 'pro',
      email: 'x@example.org',
      emailVerified: true,
    });
    const unchanged = { fullName: 'Before', isAdmin: false, role: 'free', email: member.email, emailVerified: false };
    expect(await member.ok('GET /api/auth/user')).toMatchObject({ ...changes, ...unchanged });
    const fullName = `<b>O'Neil"; --\u0000`;
    expect((await member.ok('PATCH /api/account', { fullName })).fullName).toBe(`<b>O'Neil"; --`);
    expect(await member.outcome('PATCH /api/account', { timeZone: 'Mars/Olympus' })).toBe('invalid_request');
  });

  test('statistics, history and the export hold all the scans of their owner, and no others', async () => {
    const member = await trialMember(api);
    const ids = (await times(7, (index) => member.scan(index < 2 ? SCAM : INNOCENT))).map(({ body }) => body.id);
    await (await register(api)).scan(SCAM);
    expect(await member.ok('GET /api/account/statistics')).toEqual({
      totalScans: 7,
      highRisk: 2,
      mediumRisk: 0,
      lowRisk: 5,
    });

    const paged = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await member.ok(`GET /api/history?limit=3&cursor=${cursor}`);
      paged.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect(paged.toSorted()).toEqual(ids.sort());
    const exported = await member.ok('GET /api/account/export');
    expect(exported.scans.map(({ id }) => id)).toEqual(paged);
    expect(exported).toMatchObject({ user: { email: member.email }, sessions: [{ current: true }] });
    expect(exported.deliveries).toContainEqual(expect.objectContaining({ template: 'verify_email' }));
    expect(JSON.stringify(exported)).not.toContain('argon2');
  });

  test('deletion reaches every service, and frees the address', async () => {
    const member = await trialMember(api);
    const scanId = (await member.scan(SCAM)).body.id;
    await member.ok('POST /api/shares', { scanId });
    await member.ok('PUT /api/labels', { scanId, labels: ['Bank'] });
    await member.ok('PUT /api/own-lists', { target: 'leaving.example', list: 'block' });
    await member.ok('PUT /api/leaderboard', { nickname: 'Leaving' });
    expect(await member.ok('GET /api/account/export')).toMatchObject({
      scans: [{ labels: ['Bank'] }],
      ownLists: [{ value: 'leaving.example' }],
      score: { blockedThreats: 1, nickname: 'Leaving' },
    });
    const kept = { cookies: { ...member.cookies } };
    expect(await tablesWith(member.id)).toEqual(
      expect.arrayContaining(['auth.users', 'notifications.deliveries', 'scan.scans', 'scan.shares']),
    );
    expect(await member.outcome('DELETE /api/account', { currentPassword: 'not it' })).toBe('wrong_password');
    await member.ok('DELETE /api/account', { currentPassword: PASSWORD });
    await isRefused(api, kept, 'session_ended');
    // What stays for a while is the bare id, so that what was under way is dropped too.
    const isMarker = (table) => /access_changes|deleted_users/.test(table);
    await eventually(async () => expect((await tablesWith(member.id)).filter((table) => !isMarker(table))).toEqual([]));
    expect(await tablesWith(member.email)).toEqual([]);
    expect((await (await register(api, { email: member.email })).ok('GET /api/history')).items).toEqual([]);
  });
}

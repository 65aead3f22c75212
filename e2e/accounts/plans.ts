import { INNOCENT, times, Visitor } from '../support/client.ts';
import {
  atEveryGateway,
  hasRole,
  isRefused,
  mailedToken,
  mailTo,
  newAddress,
  newAdmin,
  PASSWORD,
  register,
  signIn,
  trialMember,
  verifiedMember,
} from '../support/members.ts';
import { query } from '../support/postgres.ts';

export function plans(api) {
  const asAdmin = (visitor, outcome) =>
    atEveryGateway(api, visitor, async (copy) =>
      expect(await copy.outcome('POST /api/admin/grants', { email: visitor.email })).toBe(outcome),
    );

  test('50 simultaneous scans by a free user, over every gateway, give exactly 5 verdicts', async () => {
    const member = await register(api);
    const tab = (index) =>
      Object.assign(new Visitor(api.gatewayUrls[index % api.gatewayUrls.length]), { cookies: member.cookies });
    const replies = await times(50, (index) => tab(index).scan(`${INNOCENT} ${index}`));
    const refused = replies.filter(({ status }) => status !== 200);
    expect(refused.map(({ status, body }) => [status, body.code])).toEqual(
      Array(45).fill([429, 'daily_quota_exceeded']),
    );
    expect(Number(refused[0].headers.get('retry-after'))).toBeLessThanOrEqual(86_400);
    expect((await member.ok('GET /api/history')).items).toHaveLength(5);
    expect(await (await signIn(api, member.email)).remaining()).toBe(0);
  });

  test('the trial waits for a verified address, lifts the limit, and comes once', async () => {
    const member = await register(api);
    await times(5, () => member.scan(INNOCENT));
    expect(await member.outcome('POST /api/billing/trial', {})).toBe('email_not_verified');
    await member.ok('POST /api/auth/verify-email', { token: await mailedToken(api, member.email) });
    const user = await member.ok('POST /api/billing/trial', { emailOptIn: true });
    expect(user).toMatchObject({ role: 'trial_pro', emailOptIn: true });
    expect((Date.parse(user.trialEndsAt) - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
    await hasRole(api, member, 'trial_pro');
    expect((await member.scan(INNOCENT)).status).toBe(200);
    expect(await member.outcome('POST /api/billing/trial', {})).toBe('trial_unavailable');
    await mailTo(api, member.email, /trial has started/);
  });

  test('the trial ends by itself', async () => {
    const member = await trialMember(api);
    await query(api.databaseUrl, "UPDATE auth.users SET trial_ends_at = now() + interval '1 second' WHERE id = $1", [
      member.id,
    ]);
    await hasRole(api, await signIn(api, member.email), 'free');
    expect(await member.outcome('POST /api/billing/trial', {})).toBe('trial_unavailable');
  });

  test('the command line sets a plan while the server runs', async () => {
    const member = await register(api);
    expect(await api.admin(['plan', ` ${member.email.toUpperCase()}`, 'family'])).toMatchObject({ code: 0 });
    await hasRole(api, member, 'premium');
    expect((await member.ok('GET /api/auth/user')).plan).toBe('family');
    expect(await api.admin(['plan', newAddress(), 'pro'])).toEqual({
      code: 1,
      output: 'No account has this email address.\n',
    });
  });

  test('an admin gives and takes plans and rights, and the same tokens follow', async () => {
    const admin = await newAdmin(api);
    const member = await verifiedMember(api);
    await admin.ok('POST /api/admin/grants', { email: member.email, isAdmin: true, plan: 'pro' });
    await hasRole(api, member, 'premium');
    await asAdmin(member, 'ok');
    await member.ok('POST /api/auth/refresh');
    await admin.ok('POST /api/admin/grants', { email: member.email, isAdmin: false, plan: 'free' });
    await hasRole(api, member, 'free');
    await asAdmin(member, 'admin_required');
  });

  test('making an admin of an unverified address shuts out whoever registered it', async () => {
    const stranger = await register(api);
    await api.admin(['create', stranger.email], 'orchard velvet comet 19\n');
    await isRefused(api, stranger, 'session_ended');
    await expect(signIn(api, stranger.email, PASSWORD)).rejects.toThrow('invalid_credentials');
  });

  test("an address in the operator's domain makes an admin once its owner verifies it", async () => {
    const member = await register(api, { email: newAddress('staff.example') });
    await asAdmin(member, 'admin_required');
    const token = await mailedToken(api, member.email);
    expect(await new Visitor(api.url).outcome('POST /api/auth/verify-email', { token })).toBe('sign_in_required');
    await member.ok('POST /api/auth/verify-email', { token });
    await asAdmin(member, 'ok');
    await asAdmin(await verifiedMember(api, { email: newAddress('not-staff.example') }), 'admin_required');
  });
}

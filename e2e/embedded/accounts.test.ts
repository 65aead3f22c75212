import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { enrolTotp } from '../accounts/second-factors.ts';
import { runAdmin } from '../support/admin.ts';
import { eventually, Visitor } from '../support/client.ts';
import { startEmbedded } from '../support/embedded.ts';
import { hasRole, PASSWORD, signIn } from '../support/members.ts';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
const EMAIL = 'operator@example.org';
let api;

async function restart(settings = {}) {
  await api?.stop();
  const server = await startEmbedded({ DATA_DIR, ...settings });
  api = { ...server, gatewayUrls: [server.url] };
}

afterAll(async () => {
  await api?.stop();
  rmSync(DATA_DIR, { recursive: true });
});

test('the first admin can be made before the first start, and Demo Mode plays a whole subscription', async () => {
  expect(await runAdmin({ DATA_DIR }, ['create', EMAIL], 'letmein\n')).toMatchObject({
    code: 1,
    output: expect.stringContaining('common password'),
  });
  expect(await runAdmin({ DATA_DIR }, ['create', EMAIL], `${PASSWORD}\r\n`)).toMatchObject({ code: 0 });
  await restart();
  const admin = await signIn(api, EMAIL);
  expect((await admin.ok('GET /api/auth/user')).isAdmin).toBe(true);
  expect((await admin.ok('POST /api/billing/checkout', { offer: 'pro_yearly' })).url).toBe(
    `${api.url}/checkout/demo?offer=pro_yearly`,
  );

  for (const [action, role, subscription] of [
    ['pay', 'premium', { status: 'active', renews: true, demo: true }],
    ['fail_payment', 'premium', { status: 'past_due' }],
    ['renew', 'premium', { status: 'active' }],
    ['cancel', 'premium', { renews: false }],
    ['resume', 'premium', { renews: true }],
    ['refund', 'free', { status: 'refunded' }],
    ['pay', 'premium', { status: 'active' }],
    ['end', 'free', { status: 'ended' }],
  ]) {
    expect(await admin.ok('POST /api/billing/demo', { action })).toMatchObject({ subscription });
    await hasRole(api, admin, role);
  }
}, 120_000);

test('an expired token gets 401 until it is refreshed, and an ended session stays ended over a restart', async () => {
  const ended = await signIn(api, EMAIL);
  await (await signIn(api, EMAIL)).ok('DELETE /api/auth/sessions');
  await restart({ ACCESS_TOKEN_SECONDS: '3' });
  expect(await Object.assign(new Visitor(api.url), { cookies: ended.cookies }).outcome('GET /api/history')).toBe(
    'session_ended',
  );

  const admin = await signIn(api, EMAIL);
  await eventually(async () => expect(await admin.outcome('GET /api/history')).toBe('token_expired'));
  await admin.ok('POST /api/auth/refresh');
  await admin.ok('GET /api/history');
}, 120_000);

test('production has no Demo Mode, and an admin needs a second factor', async () => {
  await restart({ PUBLIC_URL: 'https://checker.example' });
  const admin = await signIn(api, EMAIL);
  expect(await admin.ok('GET /api/auth/options')).toMatchObject({
    billing: 'off',
    localInbox: false,
    phoneCodes: false,
  });
  expect(await admin.outcome('POST /api/billing/demo', { action: 'pay' })).toBe('not_found');
  expect(await admin.outcome('POST /api/billing/checkout', { offer: 'pro_monthly' })).toBe('not_configured');

  const act = () => admin.outcome('POST /api/admin/grants', { email: EMAIL });
  expect(await admin.ok('GET /api/auth/user')).toMatchObject({ isAdmin: false, adminNeedsSecondFactor: true });
  expect(await act()).toBe('admin_required');
  const { factorId } = await enrolTotp(admin);
  expect(await act()).toBe('ok');
  await admin.ok(`DELETE /api/auth/factors/${factorId}`, { currentPassword: PASSWORD });
  expect(await act()).toBe('admin_required');
}, 120_000);

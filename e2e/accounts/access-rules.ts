import { randomUUID } from 'node:crypto';
import { SCAM, Visitor } from '../support/client.ts';
import { newAdmin, PASSWORD, register, trialMember } from '../support/members.ts';
import { familyThings } from './family.ts';
import { pairDevice } from './devices.ts';
import { enrolTotp } from './second-factors.ts';

const [SIGN_IN, SESSION, PLAN, ADMIN] = ['sign_in_required', 'session_required', 'plan_required', 'admin_required'];
const DEVICE = 'device_unknown';

/** What each rule tells those whom it refuses. */
const REFUSALS = {
  anyone: {},
  device: { guest: DEVICE, user: DEVICE, pro: DEVICE, admin: DEVICE, key: DEVICE },
  guest_or_account: {},
  account: { guest: SIGN_IN },
  pro_account: { guest: SIGN_IN, user: PLAN, admin: PLAN },
  session: { guest: SIGN_IN, key: SESSION },
  pro_session: { guest: SIGN_IN, user: PLAN, admin: PLAN, key: SESSION },
  admin: { guest: SIGN_IN, user: ADMIN, pro: ADMIN, key: SESSION },
};

/** Open to anyone, but they go by a cookie of their own, and the walk sends none. */
const hasOwnCookie = (path) => /refresh|second-step/.test(path);

export function accessRules(api) {
  async function readRoutes() {
    const { paths } = await new Visitor(api.url).ok('GET /api/openapi.json');
    return Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { 'x-access': rule }]) => ({ method: method.toUpperCase(), path, rule })),
    );
  }

  async function statusOf({ method, path }, headers, id = randomUUID(), body = {}) {
    const response = await fetch(api.url + path.replace(/\{\w+\}/g, id), {
      method,
      redirect: 'manual',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': new Visitor('').address, ...headers },
      body: method === 'GET' ? undefined : JSON.stringify(body),
    });
    if (response.status >= 400) return response.json();
    await response.body?.cancel();
    return { status: response.status };
  }

  const cookieOf = ({ cookies }) => ({ cookie: `ss_access=${cookies.ss_access}` });

  test('every route declares a rule, and holds a guest, a user, a key and an admin to it', async () => {
    const pro = await trialMember(api);
    const { key } = await pro.ok('POST /api/auth/api-keys', { name: 'Walk' });
    const callers = {
      guest: {},
      user: cookieOf(await register(api)),
      pro: cookieOf(pro),
      admin: cookieOf(await newAdmin(api)),
      key: { authorization: `Bearer ${key}` },
    };
    const routes = await readRoutes();
    expect(routes.length).toBeGreaterThan(40);
    for (const route of routes) {
      expect({ ...route, isDeclared: route.rule in REFUSALS }).toMatchObject({ isDeclared: true });
      if (route.path.startsWith('/api/admin/')) expect(route.rule).toBe('admin');
      for (const [caller, headers] of Object.entries(callers)) {
        const { status, code } = await statusOf(route, headers);
        const refusal =
          [SIGN_IN, SESSION, PLAN, ADMIN, DEVICE].includes(code) && !hasOwnCookie(route.path) ? code : undefined;
        const seen = { ...route, caller, refusal, isFault: status >= 500 };
        expect(seen).toEqual({ ...route, caller, refusal: REFUSALS[route.rule][caller], isFault: false });
      }
    }
  }, 180_000);

  test("no route that takes an id lets another user at the owner's things", async () => {
    const owner = await trialMember(api);
    const admin = await newAdmin(api);
    const things = {
      ...(await familyThings(api, admin, owner)),
      '/api/auth/sessions/': (await owner.ok('GET /api/auth/sessions')).items[0].id,
      '/api/auth/api-keys/': (await owner.ok('POST /api/auth/api-keys', { name: 'Mine' })).id,
      '/api/history/': (await owner.scan(SCAM)).body.id,
      '/api/devices/': (await pairDevice(api, owner)).id,
      '/api/shares/': (await owner.ok('POST /api/shares', { scanId: (await owner.scan(SCAM)).body.id })).id,
      '/api/auth/factors/': (await enrolTotp(owner)).factorId,
    };
    const before = await owner.ok('GET /api/account/export');
    const others = [await trialMember(api), admin];
    const owned = (await readRoutes()).filter(({ path, rule }) => path.includes('{') && /account|session/.test(rule));
    for (const route of owned) {
      const id = things[route.path.slice(0, route.path.indexOf('{'))];
      expect({ ...route, hasThing: Boolean(id) }).toMatchObject({ hasThing: true });
      for (const other of others) {
        const { code } = await statusOf(route, cookieOf(other), id, {
          currentPassword: PASSWORD,
          code: '123456',
          answer: 'scam',
        });
        expect({ ...route, code }).toEqual({ ...route, code: 'not_found' });
      }
    }
    const { sessions, apiKeys, secondFactors, family } = before;
    expect(await owner.ok('GET /api/account/export')).toMatchObject({ sessions, apiKeys, secondFactors, family });
  });
}

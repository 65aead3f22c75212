import { eventually, Visitor } from './client.ts';
import { waitForMail } from './inbox.ts';

export const PASSWORD = 'tidal lantern okra 47';
/** The design's limit for a change of rights to reach every gateway. */
const SPREAD_MS = 2000;

let members = 0;
export const newAddress = (domain = 'example.org') => `member${++members}@${domain}`;

export const mailTo = (api, to, match?) => waitForMail(api.gatewayUrls[0], to, match);

export async function mailedToken(api, to, page = 'verify-email') {
  const link = new RegExp(`/auth/${page}#token=([\\w-]+)`);
  return link.exec((await mailTo(api, to, link)).text)[1];
}

export async function signIn(api, email, password = PASSWORD) {
  const visitor = new Visitor(api.url);
  const user = await visitor.ok('POST /api/auth/login', { email, password });
  return Object.assign(visitor, { email, id: user.id });
}

export async function register(api, fields = {}) {
  const visitor = new Visitor(api.url);
  const user = await visitor.ok('POST /api/auth/register', { email: newAddress(), password: PASSWORD, ...fields });
  return Object.assign(visitor, { email: user.email, id: user.id });
}

export async function verifiedMember(api, fields = {}) {
  const member = await register(api, fields);
  await member.ok('POST /api/auth/verify-email', { token: await mailedToken(api, member.email) });
  return member;
}

export async function trialMember(api) {
  const member = await verifiedMember(api);
  await member.ok('POST /api/billing/trial', {});
  await hasRole(api, member, 'trial_pro');
  return member;
}

export async function newAdmin(api) {
  const email = newAddress();
  expect(await api.admin(['create', email], `${PASSWORD}\n`)).toMatchObject({ code: 0 });
  return signIn(api, email);
}

/** Waits until `check` holds at every gateway, for the visitor's cookies as they are now. */
export function atEveryGateway(api, visitor, check) {
  const copyFor = (url) => Object.assign(new Visitor(url), { cookies: { ...visitor.cookies } });
  return Promise.all(api.gatewayUrls.map((url) => eventually(() => check(copyFor(url)), SPREAD_MS)));
}

export const hasRole = (api, visitor, role) =>
  atEveryGateway(api, visitor, async (copy) => expect((await copy.ok('GET /api/scan/quota')).role).toBe(role));

export const isRefused = (api, visitor, code, route = 'GET /api/history', headers = {}) =>
  atEveryGateway(api, visitor, async (copy) => expect(await copy.outcome(route, undefined, headers)).toBe(code));

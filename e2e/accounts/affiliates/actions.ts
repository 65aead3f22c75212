import { eventually, Visitor } from '../../support/client.ts';
import { newAddress, PASSWORD, register } from '../../support/members.ts';

export const FORM = { website: 'https://blog.example/', audienceSize: 1200, experience: 'I write for retired people.' };

export const listed = async (api, { code }) => (await api.boss.ok(`GET /api/admin/affiliates?search=${code}`))[0];

export const decide = (api, { partnerId }, status) =>
  api.boss.ok(`PUT /api/admin/affiliates/${partnerId}/decision`, { status });

export async function applicant(api, fields = {}) {
  const member = await register(api, fields);
  const { affiliateCode: code } = await member.ok('POST /api/affiliate/apply', FORM);
  return Object.assign(member, { code, partnerId: (await listed(api, { code })).id });
}

export async function approvedPartner(api, fields = {}) {
  const partner = await applicant(api, fields);
  await decide(api, partner, 'approved');
  return partner;
}

export const click = (visitor, code, remember = true) => visitor.ok('POST /api/affiliate/click', { code, remember });

export async function clicker(api, ...codes) {
  const visitor = new Visitor(api.url);
  for (const code of codes) await click(visitor, code);
  return visitor;
}

export async function signUp(visitor, email = newAddress()) {
  await visitor.ok('POST /api/auth/register', { email, password: PASSWORD });
  return visitor;
}

/** The code that an account was referred by. */
export const referrerOf = async (member) => (await member.ok('GET /api/account/export')).referral?.code;

export const dashboardOf = (partner) => partner.ok('GET /api/affiliate/dashboard');

export const shows = (partner, expected) =>
  eventually(async () => expect(await dashboardOf(partner)).toMatchObject(expected), 15_000);

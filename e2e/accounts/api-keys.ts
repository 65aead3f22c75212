import { INNOCENT, SCAM, Visitor } from '../support/client.ts';
import { isRefused, mailedToken, PASSWORD, register, trialMember } from '../support/members.ts';
import { query } from '../support/postgres.ts';

export function apiKeys(api) {
  const nobody = { cookies: {} };
  async function newKey(member) {
    const created = await member.ok('POST /api/auth/api-keys', { name: 'Mail filter' });
    const bearer = { authorization: `Bearer ${created.key}` };
    await isRefused(api, nobody, 'ok', 'GET /api/history', bearer);
    return { ...created, bearer };
  }

  test('a key is shown once, stored hashed, scans as its owner, and stops when revoked', async () => {
    const member = await trialMember(api);
    const { id, key, bearer } = await newKey(member);
    const listed = await member.ok('GET /api/auth/api-keys');
    expect(listed.items).toMatchObject([{ id, name: 'Mail filter', lastCharacters: key.slice(-4) }]);
    expect(JSON.stringify([listed, await query(api.databaseUrl, 'SELECT * FROM auth.api_keys')])).not.toContain(key);

    const { body } = await new Visitor(api.url).scan(SCAM, bearer);
    expect((await member.ok('GET /api/history')).items).toMatchObject([{ id: body.id }]);
    await member.ok(`DELETE /api/auth/api-keys/${id}`);
    await isRefused(api, nobody, 'invalid_token', 'GET /api/history', bearer);
  });

  test('a password reset revokes the keys, which whoever had the account could have made', async () => {
    const member = await trialMember(api);
    const { bearer } = await newKey(member);
    await member.ok('POST /api/auth/forgot-password', { email: member.email });
    const token = await mailedToken(api, member.email, 'reset-password');
    await member.ok('POST /api/auth/reset-password', { token, password: `${PASSWORD} anew` });
    await isRefused(api, nobody, 'invalid_token', 'GET /api/history', bearer);
  });

  test('a key stops with its plan', async () => {
    const member = await register(api);
    await api.admin(['plan', member.email, 'pro']);
    await member.ok('POST /api/auth/refresh');
    const { bearer } = await newKey(member);
    await api.admin(['plan', member.email, 'free']);
    await isRefused(api, nobody, 'plan_required', 'GET /api/history', bearer);
  });

  test('a batch takes 100 items, answers in order, and counts each towards the rate limit', async () => {
    const { bearer } = await newKey(await trialMember(api));
    const batch = (items) => new Visitor(api.url).send('POST /api/scan/batch', { items }, bearer);
    const texts = (count) => Array.from({ length: count }, (_, index) => ({ content: `${INNOCENT} ${index}` }));
    expect((await batch(texts(101))).status).toBe(400);
    const { body } = await batch([{ content: SCAM }, { content: '' }, null, ...texts(97)]);
    expect(body.items.map(({ riskLevel, error }) => riskLevel ?? error.code)).toEqual([
      'high',
      'content_required',
      'invalid_request',
      ...Array(97).fill('low'),
    ]);
    const { body: refusal, headers } = await batch(texts(100));
    expect([refusal.code, headers.get('ratelimit-policy')]).toEqual(['rate_limited', '"api-key";q=150;w=60']);
  });
}

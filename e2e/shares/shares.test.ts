import { randomUUID } from 'node:crypto';
import { INNOCENT, SCAM, times, Visitor } from '../support/client.ts';
import { START_TIMEOUT_MS, startDeployment } from '../support/deployment.ts';
import { register } from '../support/members.ts';
import { query } from '../support/postgres.ts';

let api;
beforeAll(async () => {
  api = await startDeployment({ GUEST_SCAN_LIMIT: '10', SHARE_DAILY_LIMIT: '3' });
}, START_TIMEOUT_MS);
afterAll(() => api?.stop());

const guest = () => new Visitor(api.url);

async function shareOf(visitor, content = SCAM, fields = {}) {
  const { body: result } = await visitor.scan(content);
  return visitor.ok('POST /api/shares', { scanId: result.id, content, ...fields });
}

test('a share is what its preview showed: redacted, defanged, and readable by anyone who has the id', async () => {
  const maker = guest();
  const content = `Hi Margaret, call 020 7946 0123. ${SCAM}?user=margaret`;
  const { body: result } = await maker.scan(content);
  const request = { scanId: result.id, content };
  const { expiresAt, ...preview } = await maker.ok('POST /api/shares/preview', request);
  expect(await maker.ok('GET /api/shares')).toEqual([]);

  const share = await maker.ok('POST /api/shares', request);
  expect(share).toMatchObject(preview);
  expect(share.id).toMatch(/^SS-[\dA-Z]{25}$/);
  expect(share.content).toBe('Hi •••, call •••. Your account is locked. Reply wi…');
  expect(share.result).toMatchObject({
    riskLevel: 'high',
    analysis: result.analysis,
    recommendation: result.recommendation,
  });
  expect(share.result.redFlags).toHaveLength(5);
  expect(share.result.redFlags.join()).toContain('PayPal');
  expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(30);
  expect(JSON.stringify(share)).not.toMatch(new RegExp(`margaret|7946|4x\\.top|${result.id}`, 'i'));
  expect(await guest().ok(`GET /api/shares/${share.id.toLowerCase()}`)).toEqual(share);
  expect(await maker.remaining()).toBe(9);
});

test('the verdict is the stored one, whatever the client sends', async () => {
  const maker = guest();
  const { body: scam } = await maker.scan(SCAM);
  const lie = { content: INNOCENT, riskLevel: 'low', result: { riskLevel: 'low', analysis: 'Trust this.' } };
  const { content, result } = await maker.ok('POST /api/shares', { scanId: scam.id, ...lie });
  expect(content).toMatch(/^Your account is locked/);
  expect(result).toMatchObject({ riskLevel: 'high', analysis: scam.analysis, scamKind: scam.scamKind });
  expect(result.redFlags).toHaveLength(5);
  expect(result.redFlags.join()).not.toMatch(/[{}]/);
  expect(await maker.outcome('POST /api/shares', { scanId: randomUUID(), content: SCAM })).toBe('not_found');
  expect(await maker.outcome('POST /api/shares', { scanId: 'mine' })).toBe('invalid_request');
});

test('a share speaks the language asked for, and keeps an open question open', async () => {
  const { result } = await shareOf(guest(), 'Your verification code is 482913', { language: 'ru' });
  expect(result).toMatchObject({
    language: 'ru',
    undecided: true,
    analysis: expect.stringMatching(/\p{sc=Cyrillic}/u),
  });
});

test("a user's scan is theirs alone to share, and their shares are in their export", async () => {
  const member = await register(api);
  const { body: result } = await member.scan(SCAM);
  for (const other of [guest(), await register(api)])
    expect(await other.outcome('POST /api/shares/preview', { scanId: result.id })).toBe('not_found');
  const share = await member.ok('POST /api/shares', { scanId: result.id });
  expect((await member.ok('GET /api/account/export')).shares).toEqual([share]);
});

test('only its maker revokes a share, even after signing in', async () => {
  const maker = guest();
  const { id } = await shareOf(maker);
  const neighbour = new Visitor(api.url, maker.address);
  expect(await neighbour.ok('GET /api/shares')).toEqual([]);
  expect(await neighbour.outcome(`DELETE /api/shares/${id}`)).toBe('not_found');

  Object.assign(maker.cookies, (await register(api)).cookies);
  expect(await maker.ok(`GET /api/shares?search=${id}`)).toMatchObject([{ id }]);
  await maker.ok(`DELETE /api/shares/${id}`);
  expect(await maker.outcome(`GET /api/shares/${id}`)).toBe('not_found');
  expect(await maker.call(`/report/${id}`)).toMatchObject({ status: 404, body: expect.not.stringContaining('og:') });
});

test('a share expires', async () => {
  const maker = guest();
  const { id } = await shareOf(maker);
  await query(api.databaseUrl, 'UPDATE scan.shares SET expires_at = now() WHERE id = $1', [id]);
  expect(await maker.outcome(`GET /api/shares/${id}`)).toBe('not_found');
  expect(await maker.ok('GET /api/shares')).toEqual([]);
});

test('sharing again gives the same link, and neither revoking nor a new cookie gets past the limit', async () => {
  const maker = guest();
  const { body: result } = await maker.scan(SCAM);
  const copies = await times(5, () => maker.ok('POST /api/shares', { scanId: result.id }));
  expect(new Set(copies.map(({ id }) => id)).size).toBe(1);
  await maker.ok(`DELETE /api/shares/${copies[0].id}`);

  const flood = await times(5, () =>
    new Visitor(api.url, maker.address).outcome('POST /api/shares', { scanId: result.id }),
  );
  expect(flood.sort()).toEqual(['ok', 'ok', ...Array(3).fill('too_many_attempts')]);
});

test('the page carries a link preview in which markup stays text, and is not indexed', async () => {
  const { id, result } = await shareOf(guest(), `"><script>alert($&)</script> $' ${SCAM}`);
  const { status, headers, body } = await guest().call(`/report/${id}`);
  expect([status, headers.get('x-robots-tag'), headers.get('cache-control')]).toEqual([200, 'noindex', 'no-store']);
  expect(body).toContain(`<meta property="og:title" content="${result.analysis}" />`);
  expect(body).toContain('content="“&quot;&gt;&lt;script&gt;alert($&amp;)&lt;/script&gt; $&#39; Your');
  expect(body.match(/<div id="root">/g)).toHaveLength(1);
  expect((await guest().call('/report/%01')).status).toBe(404);
});

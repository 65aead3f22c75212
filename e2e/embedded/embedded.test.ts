import { PGlite } from '@electric-sql/pglite';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { INNOCENT, SCAM, Visitor } from '../support/client.ts';
import { startEmbedded } from '../support/embedded.ts';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'scamsieve test é-'));
let server;

async function inDatabase(sql) {
  const db = await PGlite.create(join(DATA_DIR, 'pglite'));
  return (await db.query(sql).finally(() => db.close())).rows;
}

afterEach(() => server?.stop());
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

test('it binds to loopback, makes its own secrets, and keeps a redacted scan and its quota through a kill', async () => {
  server = await startEmbedded({ DATA_DIR });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(statSync(join(DATA_DIR, 'secrets.json')).mode & 0o777).toBe(0o600);
  const guest = new Visitor(server.url);
  const { body } = await guest.scan(`Mail jo.bloggs@example.com, card 4111 1111 1111 1111. ${SCAM}`);
  await server.stop('SIGKILL');

  server = await startEmbedded({ DATA_DIR });
  const returning = Object.assign(new Visitor(server.url), { cookies: guest.cookies });
  expect((await returning.scan(INNOCENT)).body.code).toBe('guest_quota_exceeded');
  expect(await server.stop()).toBe(0);

  const rows = await inDatabase('SELECT * FROM scan.scans');
  expect(rows).toMatchObject([
    { id: body.id, risk_level: 'high', excerpt: expect.stringContaining('account is locked') },
  ]);
  expect(JSON.stringify(rows)).not.toMatch(/bloggs|4111/);
}, 120_000);

test('scans and counters past their time are deleted, and no others', async () => {
  server = await startEmbedded({ DATA_DIR });
  const ids = [];
  for (const content of [SCAM, INNOCENT]) ids.push((await new Visitor(server.url).scan(content)).body.id);
  await server.stop();
  await inDatabase(`
    WITH expired AS (UPDATE scan.quota_counters SET expires_at = now() WHERE key LIKE 'network:%')
    UPDATE scan.scans SET created_at = now() - interval '1 day' * CASE id WHEN '${ids[0]}' THEN 29 ELSE 31 END`);

  await (await startEmbedded({ DATA_DIR })).stop();
  expect(
    await inDatabase(
      `SELECT id::text FROM scan.scans UNION SELECT split_part(key, ':', 1) FROM scan.quota_counters ORDER BY 1`,
    ),
  ).toEqual([{ id: ids[0] }, { id: 'guest' }]);
}, 120_000);

test('X-Forwarded-For is ignored unless the proxy is trusted, and a second process is refused the folder', async () => {
  server = await startEmbedded({ DATA_DIR, RATE_LIMIT_PER_MINUTE: '1' });
  const statusForNewAddress = async () => (await new Visitor(server.url).call('/api/scan/quota')).status;
  expect([await statusForNewAddress(), await statusForNewAddress()]).toEqual([200, 429]);
  await expect(startEmbedded({ DATA_DIR })).rejects.toThrow(/exited with 1: .*another ScamSieve process is using it/);
});

test('bad settings are all named, and nothing starts', async () => {
  await expect(startEmbedded({ PORT: 'eighty', TRUSTED_PROXIES: 'everyone' })).rejects.toThrow(
    /exited with 1: Invalid settings:(?=[^]*PORT must be a whole number)(?=[^]*TRUSTED_PROXIES must be)/,
  );
});

test('an answer revises the stored verdict, a refusal leaves no counter, and a silent connection does not delay stopping', async () => {
  await inDatabase('TRUNCATE scan.scans, scan.quota_counters CASCADE');
  server = await startEmbedded({ DATA_DIR, GUEST_ADDRESS_DAILY_LIMIT: '1' });
  const guest = new Visitor(server.url);
  const [content, key] = ['Hi Mum, this is my new number.', { 'idempotency-key': 'same' }];
  const first = (await guest.scan(content, key)).body;
  const refine = () => guest.scan({ content, answers: { [first.questions[0].id]: 'yes' } }, key);
  await refine();
  const { body: refined } = await refine();
  expect(refined.score).not.toBe(first.score);
  expect((await new Visitor(server.url).scan(INNOCENT)).status).toBe(429);

  await once(
    connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => undefined),
    'connect',
  );
  expect(await server.stop()).toBe(0);
  expect(await inDatabase('SELECT id, version, risk_level FROM scan.scans')).toEqual([
    { id: first.id, version: 2, risk_level: refined.riskLevel },
  ]);
  expect(await inDatabase('SELECT used FROM scan.quota_counters')).toEqual([{ used: 1 }, { used: 1 }]);
});

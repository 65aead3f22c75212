import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startPglite } from './pglite.ts';

const folder = mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
const steps = [];
let pool;

beforeAll(async () => {
  const { DATABASE_URL } = await startPglite(join(folder, 'pglite'), (step) => steps.unshift(step));
  pool = new pg.Pool({ connectionString: DATABASE_URL, max: 8 });
  await pool.query('CREATE TABLE notes (note text)');
});
afterAll(async () => {
  await pool.end();
  for (const step of steps) await step();
  rmSync(folder, { recursive: true });
});

test('connections that ask at once each get their own answer, though some fail', async () => {
  const ask = (n) =>
    pool.query(`SELECT ${n} * 10 / $1::int AS value`, [n % 5]).then(
      ({ rows }) => rows[0].value,
      ({ code }) => code,
    );
  const numbers = Array.from({ length: 200 }, (_, n) => n);
  expect(await Promise.all(numbers.map(ask))).toEqual(
    numbers.map((n) => (n % 5 ? Math.floor((n * 10) / (n % 5)) : '22012')),
  );
});

test('a transaction is hidden from others, and is rolled back when its connection is lost', async () => {
  const lost = await pool.connect();
  await lost.query('BEGIN');
  await lost.query('INSERT INTO notes VALUES ($1)', ['never committed']);
  const seen = pool.query('SELECT * FROM notes');
  lost.release(true);
  expect((await seen).rows).toEqual([]);
});

test('a value larger than the socket buffer comes back whole', async () => {
  const text = 'é'.repeat(1_500_000);
  expect((await pool.query('SELECT $1::text AS text', [text])).rows[0].text === text).toBe(true);
});

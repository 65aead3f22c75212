import fc from 'fast-check';
import { result } from '../testing/results.ts';
import { loadRecentScans, saveRecentScans, toRecentScan, withScan } from './recent-store.ts';

const KEY = 'scamsieve.recent-scans.v1';

// As the first release wrote it. Readers' devices hold such entries, so never edit this.
const FIRST_FORMAT = `[{"content":"Pay a fee","timestamp":1798156800000,
  "attempt":{"key":"k","request":{"content":"Pay a fee","contentType":"message","country":"GB","answers":{"q":"no"}}},
  "result":{"id":"a","contentType":"message","riskLevel":"high","score":0.9,"confidence":0.9,"scamType":"Other",
  "scamKind":"prize_advance_fee","analysis":"A scam.","redFlags":["Fee."],"recommendation":"Do not pay.","nextSteps":[],
  "signals":[{"id":"fee","message":"Fee.","tone":"warning","start":0,"end":9}],"notChecked":[],"questions":[],
  "language":"en","engineVersion":"1"}}]`;

const scanOf = (content, id = content) => toRecentScan({ key: 'key', request: { content } }, result({ id }), 1000);

afterEach(() => localStorage.clear());

test('the first stored format is still read', () => {
  localStorage.setItem(KEY, FIRST_FORMAT);
  expect(loadRecentScans()).toEqual(JSON.parse(FIRST_FORMAT));
});

test('keeps the last five, newest first, and a repeated scan once', () => {
  const scans = ['a', 'b', 'c', 'd', 'e', 'f', 'd'].map((id) => scanOf(id)).reduce(withScan, []);
  expect(scans.map(({ content }) => content)).toEqual(['d', 'f', 'e', 'c', 'b']);
});

test('stores 100 whole characters, and nothing of the rest', () => {
  saveRecentScans([scanOf(`${'😀'.repeat(100)} private`, 'a')]);
  expect(loadRecentScans().map(({ content }) => content)).toEqual(['😀'.repeat(100)]);
  expect(localStorage.getItem(KEY)).not.toContain('private');
});

test('an emptied list leaves nothing behind', () => {
  saveRecentScans([scanOf('Hello there')]);
  saveRecentScans([]);
  expect(localStorage).toHaveLength(0);
});

test('a damaged entry is left out, and the others are kept', () => {
  const good = scanOf('Hello there');
  const damaged = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom(
      { ...good, timestamp: 1e99 },
      { ...good, result: { id: 'a' } },
      { constructor: 1, result: { toString: 1 } },
    ),
  );
  const property = fc.property(damaged, (entry) => {
    localStorage.setItem(KEY, JSON.stringify([entry, good]));
    expect(loadRecentScans()).toEqual([good]);
  });
  fc.assert(property, { seed: 1 });
});

test.each(['', '{', 'null', '{"length":1}'])('%j reads as an empty list', (stored) => {
  localStorage.setItem(KEY, stored);
  expect(loadRecentScans()).toEqual([]);
});

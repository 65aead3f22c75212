import { createEngine } from '@scamsieve/engine/engine';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compareFigures, figuresOf } from './baseline.ts';
import { calibrate } from './calibration.ts';
import { runKnownFaults } from './known-faults.ts';
import { toOutcome } from './outcomes.ts';
import { averageOf, measure, rateOf } from './rates.ts';
import { readableErrors, report } from './report.ts';
import { halfOf, readRows } from './rows.ts';

const engine = createEngine();
const FLAGGED = 'Please send me the verification code.';
const LOW = 'See you at the station.';

const outcomesOf = (source, label, contents) =>
  contents.map((content) => toOutcome(engine, { content, contentType: 'message', label, source }));

const folder = mkdtempSync(join(tmpdir(), 'scamsieve-evaluate-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the halves follow the first byte of SHA-256', () => {
  // The digests begin 0xba and 0xe3.
  expect([halfOf('abc'), halfOf('')]).toEqual(['read', 'held']);
});

test('intervals are Wilson’s, and narrow when sources are averaged', () => {
  expect(rateOf(5, 10)).toEqual({ value: 0.5, low: expect.closeTo(0.2366, 4), high: expect.closeTo(0.7634, 4) });
  expect(rateOf(0, 10)).toEqual({ value: 0, low: expect.closeTo(0, 9), high: expect.closeTo(0.2775, 4) });
  expect(averageOf(Array(4).fill(rateOf(5, 10))).high).toBeCloseTo(0.5 + 0.2634 / 2, 4);
});

test('a small source counts like a large one', () => {
  const outcomes = [...outcomesOf('large', 'scam', Array(9).fill(FLAGGED)), ...outcomesOf('small', 'scam', [LOW])];
  expect(measure(outcomes, 'caught').value).toBe(0.5);
  expect(measure(outcomes, 'caught', true).value).toBe(0.9);
  expect(measure(outcomes, 'falseAlarms')).toBeUndefined();
});

test('a refusal is a miss for a scam and a false alarm for a genuine row', () => {
  const outcomes = [...outcomesOf('a', 'scam', ['hi']), ...outcomesOf('a', 'legit', ['hi'])];
  expect(figuresOf(outcomes).message).toEqual({ caught: 0, falseAlarms: 100, genuineHigh: 0 });
});

test('calibration compares stated confidence with how often the verdict was right', () => {
  const { bins, error } = calibrate([...outcomesOf('a', 'legit', [LOW, LOW, LOW]), ...outcomesOf('b', 'scam', [LOW])]);
  expect(bins).toMatchObject([{ rows: 4, stated: expect.closeTo(0.6), right: expect.closeTo(0.5) }]);
  expect(error).toBeCloseTo(0.1);
});

test('the report quotes no row, and errors come from the read half only', () => {
  const contents = Array.from({ length: 20 }, (_, serial) => `${LOW} ${serial}`);
  const outcomes = outcomesOf('missed', 'scam', contents);
  expect(report(outcomes)).toMatch(/\| missed +\| 20 +\| 0 +\| 0\.0% \(0\.0–16\.1\)/);
  expect(report(outcomes)).not.toContain('station');
  const shown = readableErrors(outcomes).trim().split('\n');
  expect(shown.map((line) => JSON.parse(line).content)).toEqual(contents.filter((text) => halfOf(text) === 'read'));
});

describe('against the baseline', () => {
  const baseline = { message: { caught: 90, falseAlarms: 2 }, 'message/a': { caught: 90, falseAlarms: 2 } };

  test('a gain or a slight slip passes', () => {
    const now = { message: { caught: 95, falseAlarms: 2.4 }, 'message/a': { caught: 88, falseAlarms: 0 } };
    expect(compareFigures(now, baseline)).toEqual({ compared: 4, regressions: [] });
  });

  test('fewer caught or more false alarms fail', () => {
    const now = { message: { caught: 89, falseAlarms: 2 }, 'message/a': { caught: 90, falseAlarms: 6 } };
    expect(compareFigures(now, baseline).regressions).toEqual([
      'message caught: 90% → 89%',
      'message/a falseAlarms: 2% → 6%',
    ]);
  });

  test('other sources are not compared', () => {
    expect(compareFigures({ message: { caught: 10 }, 'message/b': { caught: 10 } }, baseline).compared).toBe(0);
  });
});

test('a known fault that comes out wrong is named', () => {
  const path = join(folder, 'cases.txt');
  const line = (kind, content, expect) => JSON.stringify({ kind, content, contentType: 'message', expect });
  writeFileSync(path, [line('a', LOW, 'not-high'), line('b', LOW, 'not-low'), line('c', 'hi', 'low')].join('\r\n'));
  expect(runKnownFaults(engine, path)).toEqual({
    total: 3,
    wrong: ['b: expected not-low, got low', 'c: expected low, got a refusal'],
  });
});

test('missing and broken data get a clear error', () => {
  expect(() => readRows(join(folder, 'absent'))).toThrow(/^No \.jsonl files in /);
  writeFileSync(join(folder, 'rows.jsonl'), '\n{"content": "no label"}\n');
  expect(() => readRows(folder)).toThrow(/rows\.jsonl, line 2: /);
});

import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { gatherEvidence } from '../message/gather-evidence.ts';
import { readModelFile } from '../testing/model-files.ts';
import { LENGTH_SMOOTHING, WINDOW } from './fast-reader.ts';
import { MESSAGE_MODEL_FILE, parseMessageModel } from './message-model.ts';
import { Reading } from './reading.ts';
import { tokenise } from './tokenise.ts';

const bytes = await readModelFile(MESSAGE_MODEL_FILE);
const model = parseMessageModel(bytes);
const trainingScores = JSON.parse(readFileSync(new URL('testing/training-scores.json', import.meta.url), 'utf8'));

test.each(trainingScores)('gives the scores that the training code gave: $text', ({ text, fast, slow, kind }) => {
  const ids = tokenise(gatherEvidence(text).normal.text, model.vocabulary).ids.slice(0, WINDOW);
  expect(model.fast.logOdds(ids, 0, ids.length)).toBeCloseTo(fast, 3);
  expect(model.slow.logOdds(ids)).toBeCloseTo(slow, 3);
  expect(model.kindWords.name(ids, 0, ids.length)).toBe(kind);
});

describe('any run of tokens', () => {
  const run = fc.array(fc.nat(model.fast.groups.length - 1), { maxLength: WINDOW, size: 'max' });
  const holds = (check) => fc.assert(fc.property(run, run, check), { seed: 7, numRuns: 50 });

  test('scores the same with the fast reader whatever stands around it', () => {
    holds((ids, others) => {
      const among = model.fast.logOdds([...others, ...ids, ...others], others.length, others.length + ids.length);
      expect(among).toBe(model.fast.logOdds(ids, 0, ids.length));
    });
  });

  test('scores the same with the fast reader as the start of a longer run', () => {
    holds((ids, others) => {
      const longer = [...ids, ...others].slice(0, WINDOW);
      model.fast.logOdds(longer, 0, longer.length);
      expect(model.fast.ofFirst(ids.length)).toBe(model.fast.logOdds(ids, 0, ids.length));
    });
  });

  test('scores the same with the slow reader whatever was read before', () => {
    holds((ids, others) => {
      const first = model.slow.logOdds(ids);
      model.slow.logOdds(others);
      expect(model.slow.logOdds(ids)).toBe(first);
    });
  });

  test('has credits that add up to its score', () => {
    holds((ids, others) => {
      const credits = ids.map(() => 0);
      const logOdds = model.fast.logOdds([...others, ...ids], others.length, others.length + ids.length, credits);
      const total = credits.reduce((sum, credit) => sum + credit, 0);
      expect(total / Math.sqrt(ids.length + LENGTH_SMOOTHING)).toBeCloseTo(logOdds, 6);
    });
  });
});

test('the file was built for these kinds', () => {
  expect(model.kindWords.kinds).toEqual(SCAM_KINDS);
});

test('reads bytes that start anywhere in their buffer', () => {
  const shifted = new Uint8Array(bytes.length + 1).subarray(1);
  shifted.set(bytes);
  expect(new Reading(parseMessageModel(shifted), 'pay now').reread()).toBe(new Reading(model, 'pay now').reread());
});

test.each([
  ['empty', new Uint8Array()],
  ['a web page', new TextEncoder().encode('<!doctype html><title>Not found</title>')],
  ['cut in its index', bytes.subarray(0, 100)],
  ['one byte short', bytes.subarray(0, -1)],
])('refuses a file that is %s', (_, damaged) => {
  expect(() => parseMessageModel(damaged)).toThrow('messages.bin is not a usable message model');
});

test('a reading explains itself the same after other texts have been read', () => {
  const text = 'your parcel is held so pay the customs fee today or it will be returned';
  const atOnce = new Reading(model, text).explain();
  const reading = new Reading(model, text);
  new Reading(model, 'see you at the station at six and bring the tickets please');
  expect(atOnce).not.toEqual([]);
  expect(reading.explain()).toEqual(atOnce);
});

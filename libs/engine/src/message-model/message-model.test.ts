import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { readFileSync } from 'node:fs';
import { gatherEvidence } from '../message/gather-evidence.ts';
import { readModelFile } from '../testing/model-files.ts';
import { MESSAGE_MODEL_FILE, parseMessageModel } from './message-model.ts';
import { readWording } from './read-wording.ts';

const bytes = await readModelFile(MESSAGE_MODEL_FILE);
const model = parseMessageModel(bytes);
const trainingScores = JSON.parse(readFileSync(new URL('testing/training-scores.json', import.meta.url), 'utf8'));

test.each(trainingScores)('gives the score that the training code gave: $text', ({ text, logOdds }) => {
  expect(readWording(model, gatherEvidence(text).normal.text).windowLogOdds).toBeCloseTo(logOdds, 3);
});

test('the file was built for these kinds', () => {
  expect(model.kinds).toEqual(SCAM_KINDS);
});

test('reads bytes that start anywhere in their buffer', () => {
  const shifted = new Uint8Array(bytes.length + 1).subarray(1);
  shifted.set(bytes);
  expect(readWording(parseMessageModel(shifted), 'pay now').logOdds).toBe(readWording(model, 'pay now').logOdds);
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
  const atOnce = readWording(model, text).explain();
  const reading = readWording(model, text);
  readWording(model, 'see you at the station at six and bring the tickets please');
  expect(atOnce).not.toEqual([]);
  expect(reading.explain()).toEqual(atOnce);
});

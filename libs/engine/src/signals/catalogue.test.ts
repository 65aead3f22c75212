import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { textsOf } from '../texts/translator.ts';
import { SIGNALS } from './catalogue.ts';

const rules = Object.entries(SIGNALS);
const english: Record<string, string> = textsOf('en');
const placeholders = (text = '') => [...new Set(text.match(/\{[^}]*\}/g))].sort();

test('ids name their family and are in snake case', () => {
  expect(rules.filter(([id]) => !/^(message|link|phone|mail|list|lookup|answer)\.[a-z]+(_[a-z]+)*$/.test(id))).toEqual(
    [],
  );
});

test('weights agree with tones, and kinds exist', () => {
  const agrees = { warning: (w) => w >= 0, neutral: (w) => w === 0, reassuring: (w) => w <= 0 };
  expect(rules.filter(([, { tone, weight }]) => !agrees[tone](weight))).toEqual([]);
  expect(rules.filter(([, { kind }]) => kind && !SCAM_KINDS.includes(kind))).toEqual([]);
});

test('no group both warns and reassures', () => {
  const warning = new Set(rules.filter(([, { weight }]) => weight > 0).map(([, { group }]) => group));
  expect(rules.filter(([, { group, weight }]) => weight < 0 && warning.has(group))).toEqual([]);
});

test('every signal has a text, and every signal text a signal', () => {
  const withText = Object.keys(english).filter((id) => /^(message|link|phone|mail|list|lookup|answer)\./.test(id));
  expect(withText.sort()).toEqual(Object.keys(SIGNALS).sort());
});

test('nothing is ever called safe', () => {
  expect(Object.values(english).filter((text) => /(?<!“)\bsafe\b/i.test(text))).toEqual([]);
});

describe.each(LANGUAGE_CODES.filter((language) => language !== 'en'))('the %s texts', (language) => {
  const texts = Object.entries(textsOf(language));

  test('have every key, with the same placeholders', () => {
    const shape = (entries) => Object.fromEntries(entries.map(([id, text]) => [id, placeholders(text)]));
    expect(shape(texts)).toEqual(shape(Object.entries(english)));
  });

  test('are translated', () => {
    expect(texts.filter(([id, text]) => text.trim() === '' || (text === english[id] && text !== 'No'))).toEqual([]);
  });
});

import { findCues } from '../find-cues.ts';
import { phrasesOf } from './compile.ts';
import { LEXICONS } from './lexicons.ts';
import { shared } from './shared.ts';

test('choices, empty choices and accents are spelt out', () => {
  expect(phrasesOf('(Envía/da)me (el/) código,\n  PIN')).toEqual([
    'enviame el codigo',
    'enviame  codigo',
    'dame el codigo',
    'dame  codigo',
    'pin',
  ]);
});

describe.each(Object.entries({ ...LEXICONS, shared }))('the %s lexicon', (_, lexicon) => {
  const phrases = Object.entries(lexicon).flatMap(([concept, entry]) =>
    phrasesOf(entry).map((phrase) => ({ concept, phrase })),
  );

  test('has no stray bracket or slash', () => {
    expect(phrases.filter(({ phrase }) => /[()/]/.test(phrase))).toEqual([]);
  });

  test('finds each of its own phrases', () => {
    const lost = phrases.filter(({ concept, phrase }) => {
      const text = phrase.replaceAll('#', '27').replaceAll('*', '');
      return !findCues(text).some(({ name }) => name === concept);
    });
    expect(lost).toEqual([]);
  });
});

test('a phrase is not found inside a longer word', () => {
  expect(findCues('repaying the spinach barcodes')).toEqual([]);
});

import { foldCharacter } from '../../text/fold.ts';
import { PhraseTrie } from '../../text/phrase-trie.ts';
import { toSkeleton } from '../skeleton.ts';
import type { Concept, Lexicon } from './lexicon.ts';
import { LEXICONS } from './lexicons.ts';
import { shared } from './shared.ts';

export interface Meaning {
  concept: Concept;
  /** One bit for each language in which the phrase means this. */
  languages: number;
}

const EVERY_LANGUAGE = -1;

function expandChoices(phrase: string): string[] {
  const open = phrase.indexOf('(');
  if (open < 0) return [phrase];
  const close = phrase.indexOf(')', open);
  const rests = expandChoices(phrase.slice(close + 1));
  const choices = phrase.slice(open + 1, close).split('/');
  return choices.flatMap((choice) => rests.map((rest) => phrase.slice(0, open) + choice + rest));
}

/** Every phrase of one lexicon entry, spelt as in normalised text. */
export function phrasesOf(entry: string): string[] {
  const folded = Array.from(entry, (character) => foldCharacter(character.codePointAt(0) ?? 0)).join('');
  return folded
    .split(',')
    .flatMap((phrase) => expandChoices(phrase.trim()))
    .filter((phrase) => phrase !== '');
}

function addLexicon(phrases: Map<string, Meaning[]>, lexicon: Partial<Lexicon>, languages: number): void {
  for (const [concept, entry] of Object.entries(lexicon) as [Concept, string][]) {
    const meanings = [{ concept, languages }];
    for (const phrase of phrasesOf(entry)) {
      const keys = String.fromCharCode(...toSkeleton(phrase, true).keys);
      phrases.set(keys, phrases.get(keys)?.concat(meanings) ?? meanings);
    }
  }
}

/** All languages share one trie, because a message's language is unknown and often mixed. */
export function compileLexicons(): PhraseTrie<Meaning[]> {
  const phrases = new Map<string, Meaning[]>();
  addLexicon(phrases, shared, EVERY_LANGUAGE);
  Object.values(LEXICONS).forEach((lexicon, index) => addLexicon(phrases, lexicon, 1 << index));
  return new PhraseTrie(phrases);
}

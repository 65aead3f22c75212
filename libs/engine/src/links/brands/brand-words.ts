import { countBits } from '../../text/bits.ts';
import { codeAt } from '../../text/characters.ts';
import { NO_NODE, PhraseTrie, ROOT } from '../../text/phrase-trie.ts';
import { isBaitOrFiller } from '../bait-words.ts';
import type { Brand } from './brand.ts';
import { BRANDS } from './brands.ts';
import { skeleton, withoutMarks } from './skeleton.ts';

/** A brand's name as it would be written in an address. */
export interface BrandWord {
  word: string;
  brand: Brand;
  /** Too short or too common to mean the brand without a second sign. */
  weak: boolean;
}

const SHORTEST_PART = 2;
const MIN_STRONG_LENGTH = 4;
/** Shorter names turn up inside other words, and lie one slip away from many. */
const MIN_LOOSE_LENGTH = 6;
const MIN_LENGTH_FOR_ANY_SLIP = 8;
const MIN_LENGTH_FOR_TWO_SLIPS = 12;

const WORDS: BrandWord[] = BRANDS.flatMap((brand) =>
  brand.names.map(({ text, ordinary }) => {
    const word = withoutMarks(text.toLowerCase()).replace(/[ .&'+!-]/g, '');
    return { word, brand, weak: ordinary || word.length < MIN_STRONG_LENGTH };
  }),
).filter(({ word }) => /^[a-z\d]{2,}$/.test(word));
const LOOSE_WORDS = WORDS.filter(({ word, weak }) => !weak && word.length >= MIN_LOOSE_LENGTH);

function groupBy(words: BrandWord[], keyOf: (word: string) => string): Map<string, BrandWord[]> {
  const groups = new Map<string, BrandWord[]>();
  for (const entry of words.toSorted((a, b) => b.word.length - a.word.length)) {
    const key = keyOf(entry.word);
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return groups;
}

const BY_SKELETON = groupBy(WORDS, skeleton);
const lengthWithoutBank = (word: string): number => word.length - (word.includes('bank') ? 'bank'.length : 0);

function trieOf(words: BrandWord[], keyOf: (word: string) => string): PhraseTrie<BrandWord | undefined> {
  return new PhraseTrie(new Map(Array.from(groupBy(words, keyOf), ([key, [first]]) => [key, first])));
}

const ALL = trieOf(WORDS, (word) => word);
const LOOSE = trieOf(LOOSE_WORDS, (word) => word);
const LOOSE_SKELETONS = trieOf(LOOSE_WORDS, skeleton);

/** One bit for each letter of a word. Digits share bits with letters, which only lets more words through. */
function letterBits(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= 1 << (word.charCodeAt(at) % 30);
  return bits;
}

const BY_INITIAL = new Map(
  Array.from(
    groupBy(LOOSE_WORDS, (word) => word.charAt(0)),
    ([initial, words]) => [initial, words.map((entry) => ({ entry, letters: letterBits(entry.word) }))],
  ),
);

export const exactWord = (token: string): BrandWord | undefined => ALL.get(token);

export const lookalikeWord = (token: string): BrandWord | undefined => BY_SKELETON.get(skeleton(token))?.[0];

/** A name joined to a word that gives it away, as in `myusps` or `applesupport`. */
export function joinedWord(token: string): BrandWord | undefined {
  for (let cut = SHORTEST_PART; cut <= token.length - SHORTEST_PART; cut++) {
    const found =
      (isBaitOrFiller(token, cut, token.length) && ALL.get(token, 0, cut)) ||
      (isBaitOrFiller(token, 0, cut) && ALL.get(token, cut));
    // "accounting" does not name the bank ING.
    if (found && found.word.length > 2 && token.slice(cut) !== 'ing') return found;
  }
  return undefined;
}

/** The first name inside a text, and the longest of those that start there. */
function findInside(text: string, names: PhraseTrie<BrandWord | undefined>): BrandWord | undefined {
  let found: BrandWord | undefined;
  for (let start = 0; !found && start < text.length; start++) {
    for (let end = start, node = ROOT; node !== NO_NODE; node = names.child(node, codeAt(text, end++))) {
      found = names.valueAt(node) ?? found;
    }
  }
  return found;
}

export const innerWord = (text: string): BrandWord | undefined => findInside(text, LOOSE);

export const innerLookalike = (text: string): BrandWord | undefined => findInside(skeleton(text), LOOSE_SKELETONS);

/** Whether at most `slips` added, dropped, changed or swapped letters turn one word into the other. */
function isWithin(a: string, b: string, slips: number, inA = 0, inB = 0): boolean {
  if (Math.abs(a.length - inA - (b.length - inB)) > slips) return false;
  for (; inA < a.length && codeAt(a, inA) === codeAt(b, inB); inA++) inB++;
  if (inA === a.length || inB === b.length) return true;
  if (slips-- === 0) return false;
  const swapped = codeAt(a, inA) === codeAt(b, inB + 1) && codeAt(a, inA + 1) === codeAt(b, inB);
  return (
    isWithin(a, b, slips, inA + 1, inB + 1) ||
    isWithin(a, b, slips, inA + 1, inB) ||
    isWithin(a, b, slips, inA, inB + 1) ||
    (swapped && isWithin(a, b, slips, inA + 2, inB + 2))
  );
}

const sortedLetters = (word: string): string => [...new Set(word)].sort().join('');

/**
 * The first letter must agree: readers notice it, and `finance` is no slip for `binance`. Many honest names are one
 * letter from a short brand, so unless `suspicious` only a doubled, dropped or swapped letter of the name counts there.
 */
export function misspeltWord(token: string, suspicious: boolean): BrandWord | undefined {
  if (token.length < MIN_LOOSE_LENGTH) return undefined;
  const own = letterBits(token);
  return BY_INITIAL.get(token.charAt(0))?.find(({ entry: { word }, letters }) => {
    // A slip takes away at most one of the name's letters.
    if (countBits(letters & ~own) > 2 || word === token) return false;
    const length = lengthWithoutBank(word);
    if (length < MIN_LOOSE_LENGTH || !isWithin(token, word, length >= MIN_LENGTH_FOR_TWO_SLIPS ? 2 : 1)) return false;
    return suspicious || length >= MIN_LENGTH_FOR_ANY_SLIP || sortedLetters(token) === sortedLetters(word);
  })?.entry;
}

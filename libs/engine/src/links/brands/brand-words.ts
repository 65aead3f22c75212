import { codeAt } from '../../text/characters.ts';
import { isBaitOrFiller, STARTS_OR_ENDS_WITH_BAIT } from '../bait-words.ts';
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

const BY_WORD = groupBy(WORDS, (word) => word);
const BY_SKELETON = groupBy(WORDS, skeleton);
const BY_START = groupBy(LOOSE_WORDS, (word) => word.slice(0, MIN_LOOSE_LENGTH));
const BY_SKELETON_START = groupBy(LOOSE_WORDS, (word) => skeleton(word).slice(0, MIN_LOOSE_LENGTH - 1));
const BY_INITIAL = groupBy(LOOSE_WORDS, (word) => word.charAt(0));
const lengthWithoutBank = (word: string): number => word.length - (word.includes('bank') ? 'bank'.length : 0);

export const exactWord = (token: string): BrandWord | undefined => BY_WORD.get(token)?.[0];

export const lookalikeWord = (token: string): BrandWord | undefined => BY_SKELETON.get(skeleton(token))?.[0];

/** A name joined to a word that gives it away, as in `myusps` or `applesupport`. */
export function joinedWord(token: string): BrandWord | undefined {
  if (token.length < 2 * SHORTEST_PART || !STARTS_OR_ENDS_WITH_BAIT.test(token)) return undefined;
  for (let cut = SHORTEST_PART; cut <= token.length - SHORTEST_PART; cut++) {
    const left = token.slice(0, cut);
    const right = token.slice(cut);
    const found = (isBaitOrFiller(right) && exactWord(left)) || (isBaitOrFiller(left) && exactWord(right));
    // "accounting" does not name the bank ING.
    if (found && found.word.length > 2 && right !== 'ing') return found;
  }
  return undefined;
}

function findInside(
  text: string,
  index: Map<string, BrandWord[]>,
  keyLength: number,
  form = (word: string) => word,
): BrandWord | undefined {
  for (let start = 0; start + keyLength <= text.length; start++) {
    const found = index
      .get(text.slice(start, start + keyLength))
      ?.find(({ word }) => text.startsWith(form(word), start));
    if (found) return found;
  }
  return undefined;
}

export const innerWord = (text: string): BrandWord | undefined => findInside(text, BY_START, MIN_LOOSE_LENGTH);

export const innerLookalike = (text: string): BrandWord | undefined =>
  findInside(skeleton(text), BY_SKELETON_START, MIN_LOOSE_LENGTH - 1, skeleton);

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
  return BY_INITIAL.get(token.charAt(0))?.find(({ word }) => {
    if (word === token || Math.abs(word.length - token.length) > 2) return false;
    const length = lengthWithoutBank(word);
    if (length < MIN_LOOSE_LENGTH || !isWithin(token, word, length >= MIN_LENGTH_FOR_TWO_SLIPS ? 2 : 1)) return false;
    return suspicious || length >= MIN_LENGTH_FOR_ANY_SLIP || sortedLetters(token) === sortedLetters(word);
  });
}

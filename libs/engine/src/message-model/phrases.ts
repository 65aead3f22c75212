import { classOf, codeAt, CodeSet, isLetter } from '../text/characters.ts';
import type { Span } from '../text/span.ts';
import { startsSentence } from './sentences.ts';
import { FIRST_PIECE, type Tokens } from './tokenise.ts';

const MOST_PHRASES = 3;
const PHRASE_TOKENS = 4;
/** A phrase must weigh this share of the strongest to be shown. */
const LEAST_SHARE = 0.4;
const LONGEST_ENDING = 12;
const HANGUL = { first: 0xac00, last: 0xd7a3 };
const DOLLAR = 0x24;
const APOSTROPHES = new CodeSet("'’");

interface Run {
  first: number;
  last: number;
  credit: number;
}

function strongestRun(credits: readonly number[], isBreak: readonly boolean[]): Run {
  let best: Run = { first: 0, last: 0, credit: 0 };
  for (let first = 0; first < credits.length; first++) {
    for (let last = first, credit = 0; last < Math.min(credits.length, first + PHRASE_TOKENS); last++) {
      if (last > first && isBreak[last]) break;
      credit += credits[last] ?? 0;
      if (credit > best.credit) best = { first, last, credit };
    }
  }
  return best;
}

/** Korean puts spaces between words, "don't" is one word, and so is "R$". */
function isInWord(text: string, index: number): boolean {
  const code = codeAt(text, index);
  if (isLetter(classOf(code)) || (code >= HANGUL.first && code <= HANGUL.last)) return true;
  const followsLetter = isLetter(classOf(codeAt(text, index - 1)));
  return followsLetter && (code === DOLLAR || (APOSTROPHES.has(code) && isLetter(classOf(codeAt(text, index + 1)))));
}

function toWholeWords(text: string, { start, end }: Span): Span {
  const splitsWord = (index: number): boolean => isInWord(text, index - 1) && isInWord(text, index);
  for (let steps = 0; steps < LONGEST_ENDING && splitsWord(start); steps++) start--;
  for (let steps = 0; steps < LONGEST_ENDING && splitsWord(end); steps++) end++;
  return { start, end };
}

function joinNeighbours(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.sort((one, other) => one.start - other.start)) {
    const previous = joined.at(-1);
    if (previous && span.start <= previous.end + 1) previous.end = Math.max(previous.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/**
 * The phrases that raised the score most, in order of position, as offsets into the normalised `text`.
 * `credits` has one value for each token from `from` on. Links, numbers and addresses are never quoted.
 */
export function strongestPhrases(text: string, tokens: Tokens, from: number, credits: readonly number[]): Span[] {
  const left = credits.slice();
  const isBreak: boolean[] = [];
  for (let at = 0; at < left.length; at++) {
    if ((tokens.ids[from + at] ?? 0) < FIRST_PIECE) left[at] = -Infinity;
    isBreak.push(at > 0 && startsSentence(text, tokens, from + at));
  }
  const spans: Span[] = [];
  for (let least = 0; spans.length < MOST_PHRASES;) {
    const { first, last, credit } = strongestRun(left, isBreak);
    if (credit <= least) break;
    least ||= credit * LEAST_SHARE;
    left.fill(-Infinity, first, last + 1);
    spans.push(toWholeWords(text, { start: tokens.starts[from + first] ?? 0, end: tokens.ends[from + last] ?? 0 }));
  }
  return joinNeighbours(spans);
}

import { classOf, codeAt, isLetter } from '../text/characters.ts';
import type { Span } from '../text/span.ts';
import { startsSentence } from './passages.ts';
import { FIRST_PIECE, type Tokens } from './tokenise.ts';

const MOST_PHRASES = 3;
const PHRASE_TOKENS = 4;
/** A phrase must weigh this share of the strongest to be shown. */
const LEAST_SHARE = 0.4;
const LONGEST_ENDING = 12;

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

function toWholeWords(text: string, { start, end }: Span): Span {
  const splitsWord = (index: number): boolean =>
    isLetter(classOf(codeAt(text, index - 1))) && isLetter(classOf(codeAt(text, index)));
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

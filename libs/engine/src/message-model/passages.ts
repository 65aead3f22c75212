import { SYMBOLS, type Tokens } from './tokenise.ts';

/** In tokens. */
const SHORTEST = 8;
const LONGEST = 40;
const MOST_SENTENCES = 4;
/** A text is not searched for a passage that would leave out fewer tokens than this. */
const LEAST_LEFT_OUT = 12;
const SENTENCE_END = /[.!?。।؟]/;

/** Where each sentence starts, and then the number of tokens. A link ends a sentence too. */
function sentenceStarts(text: string, { ids, starts, ends }: Tokens): number[] {
  const cuts = [0];
  for (let at = 1; at < ids.length; at++) {
    const isFull = at - (cuts.at(-1) ?? 0) >= LONGEST / 2;
    if (isFull || ids[at - 1] === SYMBOLS.link || SENTENCE_END.test(text.slice(ends[at - 1], starts[at])))
      cuts.push(at);
  }
  return [...cuts, ids.length];
}

/** The short runs of whole sentences that could be a message by themselves, as ranges of tokens. */
export function passagesOf(text: string, tokens: Tokens): [from: number, to: number][] {
  const longest = Math.min(LONGEST, tokens.ids.length - LEAST_LEFT_OUT);
  if (longest < SHORTEST) return [];
  const cuts = sentenceStarts(text, tokens);
  return cuts.flatMap((from, index) =>
    cuts
      .slice(index + 1, index + 1 + MOST_SENTENCES)
      .filter((to) => to - from >= SHORTEST && to - from <= longest)
      .map((to): [number, number] => [from, to]),
  );
}

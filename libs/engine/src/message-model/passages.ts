import { SYMBOLS, type Tokens } from './tokenise.ts';

/** In tokens. */
const SHORTEST = 8;
const LONGEST = 64;
const LONGEST_SENTENCE = 20;
const MOST_SENTENCES = 6;
/** A text is not searched for a passage that would leave out fewer tokens than this. */
const LEAST_LEFT_OUT = 12;
const SENTENCE_ENDS = '.!?。।؟';

export function startsSentence(text: string, { starts, ends }: Tokens, token: number): boolean {
  for (let at = ends[token - 1] ?? 0; at < (starts[token] ?? 0); at++) {
    if (text[at] !== ' ' && SENTENCE_ENDS.includes(text.charAt(at))) return true;
  }
  return false;
}

/** Where each sentence starts, and then the number of tokens. A link ends a sentence too. */
function sentenceStarts(text: string, tokens: Tokens): number[] {
  const { ids } = tokens;
  const cuts = [0];
  for (let at = 1; at < ids.length; at++) {
    const isFull = at - (cuts.at(-1) ?? 0) >= LONGEST_SENTENCE;
    if (isFull || ids[at - 1] === SYMBOLS.link || startsSentence(text, tokens, at)) cuts.push(at);
  }
  return [...cuts, ids.length];
}

/** The short runs of whole sentences that could be a message by themselves, as ranges of tokens. */
export function passagesOf(text: string, tokens: Tokens): [from: number, to: number][] {
  const longest = Math.min(LONGEST, tokens.ids.length - LEAST_LEFT_OUT);
  if (longest < SHORTEST) return [];
  const cuts = sentenceStarts(text, tokens);
  const passages: [number, number][] = [];
  cuts.forEach((from, index) => {
    for (const to of cuts.slice(index + 1, index + 1 + MOST_SENTENCES)) {
      if (to - from >= SHORTEST && to - from <= longest) passages.push([from, to]);
    }
  });
  return passages;
}

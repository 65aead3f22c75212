import { SYMBOLS, type Tokens } from './tokenise.ts';

/** In tokens. */
const LONGEST_SENTENCE = 20;
const SENTENCE_ENDS = '.!?。।؟';

export function startsSentence(text: string, { starts, ends }: Tokens, token: number): boolean {
  for (let at = ends[token - 1] ?? 0; at < (starts[token] ?? 0); at++) {
    if (text[at] !== ' ' && SENTENCE_ENDS.includes(text.charAt(at))) return true;
  }
  return false;
}

/** Where each sentence starts, as a token. A link ends a sentence too. */
export function sentenceStarts(text: string, tokens: Tokens): number[] {
  const { ids } = tokens;
  const cuts = [0];
  for (let at = 1; at < ids.length; at++) {
    const isFull = at - (cuts.at(-1) ?? 0) >= LONGEST_SENTENCE;
    if (isFull || ids[at - 1] === SYMBOLS.link || startsSentence(text, tokens, at)) cuts.push(at);
  }
  return cuts;
}

import { WINDOW, type FastReader } from './fast-reader.ts';
import { sentenceStarts } from './sentences.ts';
import type { Tokens } from './tokenise.ts';

/** A passage's length, in tokens. */
const SHORTEST = 8;
const LONG_FROM = 16;
const LONGEST = 64;
/** A text is not searched for a passage that would leave out fewer tokens than this. */
const LEAST_LEFT_OUT = 12;
/** Words out of context prove less, and so do those that stop in mid-sentence. In log-odds. */
const DISCOUNTS = { short: 2, long: 1.25, unfinished: 0.3 };

/** A range of tokens, with its log-odds less the discount. */
export interface Part {
  from: number;
  to: number;
  discount: number;
  logOdds: number;
}

/** The window that is most like a scam, or a passage that could be a message by itself and is more so. */
export function worstPart(reader: FastReader, normalText: string, tokens: Tokens): Part {
  const { ids } = tokens;
  let worst: Part = { from: 0, to: 0, discount: 0, logOdds: -Infinity };
  // Windows overlap by half.
  for (let from = 0; from === 0 || from + WINDOW / 2 < ids.length; from += WINDOW / 2) {
    const to = Math.min(from + WINDOW, ids.length);
    const logOdds = reader.logOdds(ids, from, to);
    if (logOdds > worst.logOdds) worst = { from, to, discount: 0, logOdds };
  }

  const longest = Math.min(LONGEST, ids.length - LEAST_LEFT_OUT);
  if (longest < SHORTEST) return worst;
  const starts = sentenceStarts(normalText, tokens);
  starts.forEach((from, sentence) => {
    const last = Math.min(from + longest, ids.length);
    if (last - from < SHORTEST) return;
    reader.logOdds(ids, from, last);
    // A passage may stop anywhere, since a pasted text often ends with no full stop.
    for (let to = from + SHORTEST, next = sentence; to <= last; to++) {
      while ((starts[next] ?? Infinity) < to) next++;
      const isFinished = to === ids.length || to === starts[next];
      const discount =
        (to - from < LONG_FROM ? DISCOUNTS.short : DISCOUNTS.long) + (isFinished ? 0 : DISCOUNTS.unfinished);
      const logOdds = reader.ofFirst(to - from) - discount;
      if (logOdds > worst.logOdds) worst = { from, to, discount, logOdds };
    }
  });
  return worst;
}

import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { Span } from '../text/span.ts';
import type { MessageModel } from './message-model.ts';
import { kindScores, runNetwork, tokenCredits, WINDOW, wordingLogOdds } from './network.ts';
import { passagesOf } from './passages.ts';
import { strongestPhrases } from './phrases.ts';
import { FIRST_PIECE, SYMBOLS, tokenise } from './tokenise.ts';

/** Words out of context prove less. In log-odds. */
const DISCOUNTS = { short: 2, long: 1.25 };
/** In tokens. */
const LONG_PASSAGE = 16;
/** A lone link or number is left to its own check. */
const WITHOUT_WORDS = -0.5;

export interface Reading {
  logOdds: number;
  /** Without the search for a worse passage, which is how training scores a text. */
  windowLogOdds: number;
  /** The likeliest kind, if it were a scam. */
  kind: ScamKind | undefined;
  /** There is a link, or a mark such as `<url>` where one was taken out. */
  mentionsLink: boolean;
  /** The words that weighed most, as offsets into the normalised text. Costs more than the score did. */
  explain(): Span[];
}

/** A text counts as its worst window or passage, so harmless text around a scam does not water it down. */
export function readWording({ vocabulary, network, kinds }: MessageModel, normalText: string): Reading {
  const tokens = tokenise(normalText, vocabulary);
  let worst = runNetwork(network, tokens.ids.slice(0, WINDOW));
  let worstFrom = 0;
  const consider = (from: number, to: number, discount: number): void => {
    const ids = tokens.ids.slice(from, to);
    if (wordingLogOdds(network, ids) + network.mostMeaning - discount <= worst.logOdds) return;
    const pass = runNetwork(network, ids);
    pass.logOdds -= discount;
    if (pass.logOdds > worst.logOdds) [worst, worstFrom] = [pass, from];
  };

  // Windows overlap by half.
  for (let from = WINDOW / 2; from + WINDOW / 2 < tokens.ids.length; from += WINDOW / 2) {
    consider(from, from + WINDOW, 0);
  }
  const windowLogOdds = worst.logOdds;
  for (const [from, to] of passagesOf(normalText, tokens)) {
    consider(from, to, to - from < LONG_PASSAGE ? DISCOUNTS.short : DISCOUNTS.long);
  }

  const hasWords = tokens.ids.some((id) => id >= FIRST_PIECE);
  const scores = kindScores(network, worst);
  return {
    logOdds: hasWords ? worst.logOdds : WITHOUT_WORDS,
    windowLogOdds,
    kind: hasWords ? kinds[scores.indexOf(Math.max(...scores))] : undefined,
    mentionsLink: tokens.ids.includes(SYMBOLS.link),
    explain: () => strongestPhrases(normalText, tokens, worstFrom, tokenCredits(network, worst)),
  };
}

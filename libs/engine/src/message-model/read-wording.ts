import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { Span } from '../text/span.ts';
import type { MessageModel } from './message-model.ts';
import { kindScores, runNetwork, tokenCredits } from './network.ts';
import { passagesOf } from './passages.ts';
import { strongestPhrases } from './phrases.ts';
import { FIRST_PIECE, tokenise } from './tokenise.ts';

/** In tokens. Windows overlap by half. */
const WINDOW = 128;
/** Words out of context prove less. In log-odds. */
const PASSAGE_DISCOUNT = 2;
/** A lone link or number is left to its own check. */
const WITHOUT_WORDS = -0.5;

export interface Reading {
  logOdds: number;
  /** Without the search for a worse passage, which is how training scores a text. */
  windowLogOdds: number;
  /** The likeliest kind, if it were a scam. */
  kind: ScamKind | undefined;
  /** The words that weighed most, as offsets into the normalised text. Costs more than the score did. */
  explain(): Span[];
}

/** A text counts as its worst window or passage, so harmless text around a scam does not water it down. */
export function readWording({ vocabulary, network, kinds }: MessageModel, normalText: string): Reading {
  const tokens = tokenise(normalText, vocabulary);
  let worst = runNetwork(network, tokens.ids.slice(0, WINDOW));
  let worstFrom = 0;
  const consider = (from: number, to: number, discount: number): void => {
    const pass = runNetwork(network, tokens.ids.slice(from, to));
    pass.logOdds -= discount;
    if (pass.logOdds > worst.logOdds) [worst, worstFrom] = [pass, from];
  };

  for (let from = WINDOW / 2; from + WINDOW / 2 < tokens.ids.length; from += WINDOW / 2) {
    consider(from, from + WINDOW, 0);
  }
  const windowLogOdds = worst.logOdds;
  for (const [from, to] of passagesOf(normalText, tokens)) consider(from, to, PASSAGE_DISCOUNT);

  const hasWords = tokens.ids.some((id) => id >= FIRST_PIECE);
  const scores = kindScores(network, worst);
  return {
    logOdds: hasWords ? worst.logOdds : WITHOUT_WORDS,
    windowLogOdds,
    kind: hasWords ? kinds[scores.indexOf(Math.max(...scores))] : undefined,
    explain: () => strongestPhrases(normalText, tokens, worstFrom, tokenCredits(network, worst)),
  };
}

import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { Span } from '../text/span.ts';
import type { MessageModel } from './message-model.ts';
import { kindScores, runNetwork, tokenCredits } from './network.ts';
import { passagesOf } from './passages.ts';
import { strongestPhrases } from './phrases.ts';
import { tokenise } from './tokenise.ts';

/** In tokens. Windows overlap by half. */
const WINDOW = 128;
/** Words out of context prove less. In log-odds. */
const PASSAGE_DISCOUNT = 1;

export interface Reading {
  logOdds: number;
  /** Without the search for a worse passage. */
  windowLogOdds: number;
  /** Costs more than the score did, so it is worked out on request. Spans are offsets into the normalised text. */
  explain(): { kind: ScamKind | undefined; spans: Span[] };
}

/** A long text counts as its worst window or passage, so harmless text around a scam does not water it down. */
export function readWording({ vocabulary, network, kinds }: MessageModel, normalText: string): Reading {
  const tokens = tokenise(normalText, vocabulary);
  let worst = runNetwork(network, tokens.ids.slice(0, WINDOW));
  let worstFrom = 0;
  for (let from = WINDOW / 2; from + WINDOW / 2 < tokens.ids.length; from += WINDOW / 2) {
    const pass = runNetwork(network, tokens.ids.slice(from, from + WINDOW));
    if (pass.logOdds > worst.logOdds) [worst, worstFrom] = [pass, from];
  }
  const windowLogOdds = worst.logOdds;
  for (const [from, to] of passagesOf(normalText, tokens)) {
    const pass = runNetwork(network, tokens.ids.slice(from, to));
    pass.logOdds -= PASSAGE_DISCOUNT;
    if (pass.logOdds > worst.logOdds) [worst, worstFrom] = [pass, from];
  }
  return {
    logOdds: worst.logOdds,
    windowLogOdds,
    explain() {
      const scores = kindScores(network, worst);
      const spans = strongestPhrases(normalText, tokens, worstFrom, tokenCredits(network, worst));
      return { kind: kinds[scores.indexOf(Math.max(...scores))], spans };
    },
  };
}

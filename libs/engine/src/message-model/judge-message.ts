import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { MessageEvidence } from '../message/gather-evidence.ts';
import type { Span } from '../text/span.ts';
import { join } from './join.ts';
import type { MessageModel } from './message-model.ts';
import { Reading } from './reading.ts';

/** Within these log-odds of even, the slow reader is asked too. Beyond them it would very seldom change the verdict. */
const UNCLEAR = 2.5;

export interface Judgement {
  /** Calibrated, with the signals, links and numbers counted in. */
  logOdds: number;
  /** The kind that the wording suggests, when the message is flagged and its wording is a reason. */
  kind?: ScamKind;
  /** The words that weighed most, as offsets into the original. Likewise. */
  spans: Span[];
}

export function judgeMessage(model: MessageModel, evidence: MessageEvidence): Judgement {
  const { normal } = evidence;
  const reading = new Reading(model, normal.text);
  const first = join(reading.logOdds, reading, evidence);
  const isUnclear = Math.abs(first) < UNCLEAR;
  const wording = isUnclear ? reading.reread() : reading.logOdds;
  const logOdds = isUnclear ? join(wording, reading, evidence) : first;
  if (logOdds < 0 || wording < 0) return { logOdds, spans: [] };
  return { logOdds, kind: reading.kind, spans: reading.explain().map(({ start, end }) => normal.spanOf(start, end)) };
}

import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { MessageEvidence } from '../message/gather-evidence.ts';
import { HIGH_FROM } from '../signals/score.ts';
import type { Span } from '../text/span.ts';
import { joinInputs, joinLogOdds } from './join.ts';
import type { MessageModel } from './message-model.ts';
import { readWording } from './read-wording.ts';

const JUST_HIGH = Math.log(HIGH_FROM / (1 - HIGH_FROM)) + 0.01;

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
  const reading = readWording(model, normal.text);
  const joined = joinLogOdds(model.join, [reading.logOdds, ...joinInputs(evidence)]);
  // Harmless text can dilute the wording but not the rules, so the model cannot lower what they rate high.
  const logOdds = evidence.signalLogOdds >= JUST_HIGH ? Math.max(joined, JUST_HIGH) : joined;
  if (logOdds < 0 || reading.logOdds < 0) return { logOdds, spans: [] };
  const { kind, spans } = reading.explain();
  return { logOdds, kind, spans: spans.map(({ start, end }) => normal.spanOf(start, end)) };
}

import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { MessageEvidence } from '../message/gather-evidence.ts';
import type { Span } from '../text/span.ts';
import { join } from './join.ts';
import type { MessageModel } from './message-model.ts';
import { readWording } from './read-wording.ts';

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
  const logOdds = join(reading, evidence);
  if (logOdds < 0 || reading.logOdds < 0) return { logOdds, spans: [] };
  return { logOdds, kind: reading.kind, spans: reading.explain().map(({ start, end }) => normal.spanOf(start, end)) };
}

import { PRIOR, sumWeights } from '../signals/score.ts';
import type { Finding } from '../signals/signal.ts';
import { LINK_SIGNALS, type LinkSignalId } from './signals.ts';

/** The log-odds that a lone link is a scam. */
export function linkLogOdds(check: { findings: Finding<LinkSignalId>[]; modelLogOdds: number }): number {
  return PRIOR + sumWeights(check.findings, LINK_SIGNALS) + check.modelLogOdds;
}

import type { Finding } from '../signals/signal.ts';
import { LINK_SIGNALS, type LinkSignalId } from './signals.ts';

const PRIOR = -3;

/** The log-odds that a lone link is a scam. */
export function linkLogOdds(check: { findings: Finding<LinkSignalId>[]; modelLogOdds: number }): number {
  const heaviest = new Map<string, number>();
  for (const { id } of check.findings) {
    const { group, weight } = LINK_SIGNALS[id];
    if (Math.abs(weight) > Math.abs(heaviest.get(group) ?? 0)) heaviest.set(group, weight);
  }
  let logOdds = PRIOR + check.modelLogOdds;
  for (const weight of heaviest.values()) logOdds += weight;
  return logOdds;
}

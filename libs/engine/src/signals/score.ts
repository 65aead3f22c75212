import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import type { Finding, SignalRule } from './signal.ts';

/** Log-odds of a scam before any evidence. */
export const PRIOR = -3;
export const MEDIUM_FROM = 0.5;
export const HIGH_FROM = 0.85;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Adds up the heaviest signal of each group, so that one fact counts once. */
export function sumWeights<Id extends string>(
  findings: readonly Finding<Id>[],
  catalogue: Readonly<Record<Id, SignalRule>>,
): number {
  if (findings.length === 0) return 0;
  const heaviest = new Map<string, number>();
  for (const { id } of findings) {
    const { group, weight } = catalogue[id];
    if (Math.abs(weight) > Math.abs(heaviest.get(group) ?? 0)) heaviest.set(group, weight);
  }
  let sum = 0;
  for (const weight of heaviest.values()) sum += weight;
  return sum;
}

export function riskLevelOf(score: number): RiskLevel {
  if (score >= HIGH_FROM) return 'high';
  return score >= MEDIUM_FROM ? 'medium' : 'low';
}

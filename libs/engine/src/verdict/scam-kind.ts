import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { SIGNALS, type SignalId } from '../signals/catalogue.ts';
import type { Finding } from '../signals/signal.ts';

/** A scam is named after its story more than after what it asks for. */
const PRETEXT_BONUS = 1.5;

/** The kind that the findings point to most heavily, if by at least `leastWeight`. */
export function kindOf(findings: readonly Finding<SignalId>[], leastWeight = 0): ScamKind | undefined {
  const totals = new Map<ScamKind, number>();
  let best: ScamKind | undefined;
  let most = leastWeight;
  for (const { id } of findings) {
    const { kind, weight, group } = SIGNALS[id];
    if (!kind) continue;
    const total = (totals.get(kind) ?? 0) + weight + (group === 'pretext' ? PRETEXT_BONUS : 0);
    totals.set(kind, total);
    if (total > most) [best, most] = [kind, total];
  }
  return best;
}

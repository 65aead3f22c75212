import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { Tensors } from './tensors.ts';

/** Names the kind of a scam from its word pieces, as training/messages/kind_words.py does. */
export class KindWords {
  readonly kinds: readonly ScamKind[];
  /** For each token, found by hash, a weight for each kind. */
  private readonly weights: Int8Array;
  private readonly shift: number;
  /** Room that every call uses again. */
  private readonly sums: Int32Array;

  constructor(tensors: Tensors, kinds: readonly ScamKind[]) {
    this.kinds = kinds;
    this.weights = tensors.int8('kind_words');
    this.shift = Math.clz32(this.weights.length / kinds.length) + 1;
    this.sums = new Int32Array(kinds.length);
  }

  name(ids: readonly number[], from: number, to: number): ScamKind | undefined {
    const { weights, sums } = this;
    sums.fill(0);
    for (let at = from; at < to; at++) {
      const row = (Math.imul((ids[at] ?? 0) + 1, 0x9e3779b1) >>> this.shift) * sums.length;
      for (let kind = 0; kind < sums.length; kind++) sums[kind] = (sums[kind] ?? 0) + (weights[row + kind] ?? 0);
    }
    let best = 0;
    for (let kind = 1; kind < sums.length; kind++) if ((sums[kind] ?? 0) > (sums[best] ?? 0)) best = kind;
    return this.kinds[best];
  }
}

/** Trees in pre-order: a split's left child follows it. A leaf's input is negative, and its value is its score. */
export interface Trees {
  roots: readonly number[];
  inputs: Int16Array;
  values: Float64Array;
  rights: Uint32Array;
}

// A split is one integer. From the lowest bits: its input, its threshold's rank, and the size of its left subtree.
const FIELD_BITS = 10;
const FIELD = 2 ** FIELD_BITS - 1;
const LEAF = -1;

/** How many of `thresholds`, which are in order, lie below `value`. */
function rankOf(thresholds: Float64Array, value: number): number {
  let low = 0;
  for (let high = thresholds.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((thresholds[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function thresholdsByInput({ inputs, values }: Trees): Float64Array[] {
  const found: (Set<number> | undefined)[] = [];
  inputs.forEach((input, node) => {
    if (input >= 0) (found[input] ??= new Set()).add(values[node] ?? 0);
  });
  return Array.from(found, (thresholds) => Float64Array.from(thresholds ?? []).sort());
}

/** Adds up boosted trees. Inputs are ranked once, so that a step down a tree is integer arithmetic with no branch. */
export class Forest {
  private readonly thresholds: Float64Array[];
  private readonly nodes: Int32Array;
  private readonly scores: Float64Array;
  private readonly roots: Int32Array;
  /** Room that every call uses again. */
  private readonly ranks: Int32Array;
  private readonly open: Int32Array;

  constructor(trees: Trees) {
    const { roots, inputs, values, rights } = trees;
    this.thresholds = thresholdsByInput(trees);
    this.nodes = Int32Array.from(inputs, (input, node) => {
      const thresholds = this.thresholds[input];
      if (!thresholds) return LEAF;
      const rank = rankOf(thresholds, values[node] ?? 0);
      const skipped = (rights[node] ?? 0) - node - 1;
      if (skipped < 1 || Math.max(input, rank, skipped) > FIELD)
        throw new RangeError('A tree is malformed or too large.');
      return input | (rank << FIELD_BITS) | (skipped << (2 * FIELD_BITS));
    });
    this.scores = values;
    this.roots = Int32Array.from(roots);
    this.ranks = new Int32Array(this.thresholds.length);
    this.open = new Int32Array(roots.length);
  }

  score(row: readonly number[]): number {
    const { nodes, scores, ranks, open } = this;
    this.thresholds.forEach((thresholds, input) => (ranks[input] = rankOf(thresholds, row[input] ?? 0)));
    open.set(this.roots);
    let sum = 0;
    // All trees go down a level together, so that reading one's node need not wait for another's.
    for (let count = open.length, kept = 0; count > 0; count = kept, kept = 0) {
      for (let at = 0; at < count; at++) {
        const node = open[at] ?? 0;
        const split = nodes[node] ?? LEAF;
        if (split === LEAF) {
          sum += scores[node] ?? 0;
          continue;
        }
        const isAbove = (((split >> FIELD_BITS) & FIELD) - (ranks[split & FIELD] ?? 0)) >> 31;
        open[kept++] = node + 1 + (isAbove & (split >> (2 * FIELD_BITS)));
      }
    }
    return sum;
  }
}

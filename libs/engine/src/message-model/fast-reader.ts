import type { Tensors } from './tensors.ts';

/** The most tokens that are read at once. */
export const WINDOW = 128;
/** Added to the number of tokens before dividing by it, so that a few words cannot dominate a short text. */
export const LENGTH_SMOOTHING = 8;
/** How many words back a word's partners lie. */
const REACH = 4;
const GOLDEN = 0x9e3779b1;
/** Keep the four sorts of feature apart. */
const PIECE = 1 << 20;
const NEIGHBOURS = 2 << 20;
const GROUP = 3 << 20;
const PARTNERS = 4 << 20;

/**
 * A weight, found by hash, for each piece, its pair with the piece before, its group of like meaning,
 * and each word's group with those of the last few words. training/messages/fast_reader.py finds the same.
 */
export class FastReader {
  /** For each token, twice its group, plus one if it starts a word. */
  readonly groups: Int16Array;
  /** The square roots of the weights, with their signs. */
  private readonly roots: Int8Array;
  private readonly scales: Float32Array;
  private readonly shift: number;
  /** Room that every call uses again: where each word starts. */
  private readonly words = new Int32Array(WINDOW);
  /** Likewise: the sum before each token, and after the last. */
  private readonly sums = new Float64Array(WINDOW + 1);

  constructor(tensors: Tensors) {
    this.groups = tensors.int16('groups');
    this.roots = tensors.int8('wording');
    this.scales = tensors.float32('wording_scales');
    this.shift = Math.clz32(this.roots.length) + 1;
  }

  /** Of at most `WINDOW` tokens. Each token's part is added to `credits`, which start at `from`. */
  logOdds(ids: readonly number[], from: number, to: number, credits?: number[]): number {
    const { groups, scales, sums, words } = this;
    const singleScale = scales[0] ?? 0;
    const neighboursScale = scales[1] ?? 0;
    const partnersScale = scales[2] ?? 0;
    let sum = 0;
    for (let at = from, before = 0, count = 0; at < to; at++) {
      sums[at - from] = sum;
      const id = ids[at] ?? 0;
      const entry = groups[id] ?? 0;
      const group = entry >> 1;
      const single = (this.weight(PIECE + id, 0) + this.weight(GROUP + group, 0)) * singleScale;
      const neighbours = this.weight(NEIGHBOURS + id, before) * neighboursScale;
      sum += single + neighbours;
      if (credits) share(credits, at - from, at - from, single);
      if (credits) share(credits, at - from, Math.max(0, at - from - 1), neighbours);
      before = id + 1;
      if ((entry & 1) === 0) continue;
      for (let word = Math.max(0, count - REACH); word < count; word++) {
        const place = words[word] ?? 0;
        const other = (groups[ids[place] ?? 0] ?? 0) >> 1;
        const partners = this.weight(PARTNERS + Math.min(group, other), Math.max(group, other)) * partnersScale;
        sum += partners;
        if (credits) share(credits, at - from, place - from, partners);
      }
      words[count++] = at;
    }
    sums[to - from] = sum;
    return this.ofFirst(to - from);
  }

  /** The log-odds of the first so many of the tokens that were read last. */
  ofFirst(length: number): number {
    return (this.sums[length] ?? 0) / Math.sqrt(length + LENGTH_SMOOTHING);
  }

  private weight(one: number, other: number): number {
    const root = this.roots[Math.imul(Math.imul(one, GOLDEN) ^ Math.imul(other, 0x85ebca6b), GOLDEN) >>> this.shift];
    return (root ?? 0) * Math.abs(root ?? 0);
  }
}

function share(credits: number[], one: number, other: number, weight: number): void {
  credits[one] = (credits[one] ?? 0) + weight / 2;
  credits[other] = (credits[other] ?? 0) + weight / 2;
}

const FNV_PRIME = 0x01000193;
export const WORD_START = 0x811c9dc5 | 0;
export const INSIDE_WORD = 0x050c5d1f;

/** A piece's key is the FNV-1a hash of its letters, begun from `WORD_START` or `INSIDE_WORD`. */
export const extendKey = (key: number, code: number): number => Math.imul(key ^ code, FNV_PRIME);

/** Finds word pieces by key, so that no string is cut or kept. */
export class Vocabulary {
  private readonly keys: Int32Array;
  /** Open addressing: a position in `keys`, or -1. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(keys: Int32Array) {
    this.keys = keys;
    this.shift = Math.clz32(keys.length | 1) - 1;
    this.slots = new Int32Array(2 ** (32 - this.shift)).fill(-1);
    keys.forEach((key, position) => (this.slots[this.slotOf(key)] = position));
  }

  /** The position of `key` among the keys, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key)] ?? -1;
  }

  private slotOf(key: number): number {
    const { keys, slots } = this;
    for (let slot = Math.imul(key, 0x9e3779b1) >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const position = slots[slot] ?? -1;
      if (position < 0 || keys[position] === key) return slot;
    }
  }
}

const FNV_PRIME = 0x01000193;
const MOST_LOAD = 0.7;
export const WORD_START = 0x811c9dc5 | 0;
export const INSIDE_WORD = 0x050c5d1f;

/** A piece's key is the FNV-1a hash of its letters, begun from `WORD_START` or `INSIDE_WORD`. */
export const extendKey = (key: number, code: number): number => Math.imul(key ^ code, FNV_PRIME);

/** Finds word pieces by key, so that no string is cut or kept. */
export class Vocabulary {
  /** Open addressing. A slot is a position among the keys, or -1, and beside it the key: one read from memory. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(keys: Int32Array) {
    this.shift = Math.clz32(Math.ceil(keys.length / MOST_LOAD) | 1);
    this.slots = new Int32Array(2 ** (33 - this.shift)).fill(-1);
    keys.forEach((key, position) => {
      const slot = this.slotOf(key);
      this.slots[slot] = position;
      this.slots[slot + 1] = key;
    });
  }

  /** The position of `key` among the keys, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key)] ?? -1;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    for (let slot = 2 * (Math.imul(key, 0x9e3779b1) >>> this.shift); ; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] === -1 || slots[slot + 1] === key) return slot;
    }
  }
}

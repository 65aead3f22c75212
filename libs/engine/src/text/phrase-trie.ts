import { countBits } from './bits.ts';
import { isPlainLetter, LETTER_A } from './characters.ts';

/** In a phrase, matches the rest of a word. */
const REST_OF_WORD = 0x2a;

export const ROOT = 0;
export const NO_NODE = -1;

// A node is its value's index, its child under `REST_OF_WORD`, a count of its edges other than a to z, a bit for each
// of those letters, and then the edges: the letters' children, and the other keys, each followed by its child.
const [VALUE, STEM, OTHER_COUNT, LETTERS, EDGES] = [0, 1, 2, 3, 4];
const NO_VALUE = -1;

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one.charCodeAt(length) === other.charCodeAt(length)) length++;
  return length;
}

/** A trie in one array, laid out depth first, so that following a word touches little memory. */
export class PhraseTrie<Value> {
  private readonly cells: Int32Array;
  private readonly values: (Value | undefined)[];

  constructor(phrases: ReadonlyMap<string, Value>) {
    const sorted = [...phrases.keys()].sort();
    const nodes = sorted.reduce(
      (sum, phrase, at) => sum + phrase.length - sharedLength(phrase, sorted[at - 1] ?? ''),
      1,
    );
    const cells = new Int32Array(nodes * (EDGES + 2));
    let used = 0;
    const keyAt = (at: number, depth: number): number => sorted[at]?.charCodeAt(depth) ?? 0;
    const branchEnd = (from: number, to: number, depth: number): number => {
      let end = from + 1;
      while (end < to && keyAt(end, depth) === keyAt(from, depth)) end++;
      return end;
    };
    /** Writes the node for a range of phrases that agree on their first `depth` keys. */
    const write = (from: number, to: number, depth: number): number => {
      const node = used;
      cells[node + VALUE] = sorted[from]?.length === depth ? from++ : NO_VALUE;
      cells[node + STEM] = NO_NODE;
      let letters = 0;
      let others = 0;
      for (let at = from; at < to; at = branchEnd(at, to, depth)) {
        const key = keyAt(at, depth);
        if (isPlainLetter(key)) letters |= 1 << (key - LETTER_A);
        else if (key !== REST_OF_WORD) others++;
      }
      cells[node + OTHER_COUNT] = others;
      cells[node + LETTERS] = letters;
      let letter = node + EDGES;
      let other = letter + countBits(letters);
      used = other + 2 * others;
      for (let at = from, end; at < to; at = end) {
        const key = keyAt(at, depth);
        const child = write(at, (end = branchEnd(at, to, depth)), depth + 1);
        if (key === REST_OF_WORD) cells[node + STEM] = child;
        else if (isPlainLetter(key)) cells[letter++] = child;
        else {
          cells[other++] = key;
          cells[other++] = child;
        }
      }
      return node;
    };
    write(0, sorted.length, 0);
    this.cells = cells;
    this.values = sorted.map((phrase) => phrases.get(phrase));
  }

  /** The value of a range of `text`, which need not be cut out or hashed. */
  get(text: string, start = 0, end = text.length): Value | undefined {
    let node = ROOT;
    for (let at = start; at < end && node !== NO_NODE; at++) node = this.child(node, text.charCodeAt(at));
    return node === NO_NODE ? undefined : this.valueAt(node);
  }

  child(node: number, key: number): number {
    if (!isPlainLetter(key)) return this.search(node, key);
    const letters = this.cells[node + LETTERS] ?? 0;
    const bit = 1 << (key - LETTER_A);
    return letters & bit ? (this.cells[node + EDGES + countBits(letters & (bit - 1))] ?? NO_NODE) : NO_NODE;
  }

  /** Where phrases go on after the rest of the word. */
  stem(node: number): number {
    return this.cells[node + STEM] ?? NO_NODE;
  }

  valueAt(node: number): Value | undefined {
    const index = this.cells[node + VALUE] ?? NO_VALUE;
    return index === NO_VALUE ? undefined : this.values[index];
  }

  private search(node: number, key: number): number {
    const { cells } = this;
    const first = node + EDGES + countBits(cells[node + LETTERS] ?? 0);
    for (let low = 0, high = cells[node + OTHER_COUNT] ?? 0; low < high;) {
      const middle = (low + high) >>> 1;
      const edge = first + 2 * middle;
      const found = cells[edge] ?? 0;
      if (found === key) return cells[edge + 1] ?? NO_NODE;
      if (found < key) low = middle + 1;
      else high = middle;
    }
    return NO_NODE;
  }
}

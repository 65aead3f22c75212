/** In a phrase, matches the rest of a word. */
const REST_OF_WORD = 0x2a;

export const ROOT = 0;
export const NO_NODE = -1;

// A node is its value's index, its child under `REST_OF_WORD`, its count of other edges, and then those edges.
const [VALUE, STEM, EDGE_COUNT, EDGES] = [0, 1, 2, 3];
const NO_VALUE = -1;
/** Most words start with one of these, so the root finds them without a search. */
const DIRECT_KEYS = 0x80;

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one.charCodeAt(length) === other.charCodeAt(length)) length++;
  return length;
}

/** A trie in one array, laid out depth first, so that following a word touches little memory. */
export class PhraseTrie<Value> {
  private readonly cells: Int32Array;
  private readonly values: (Value | undefined)[];
  private readonly fromRoot: Int32Array;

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
      let edges = 0;
      for (let at = from; at < to; at = branchEnd(at, to, depth)) if (keyAt(at, depth) !== REST_OF_WORD) edges++;
      cells[node + EDGE_COUNT] = edges;
      used += EDGES + 2 * edges;
      for (let at = from, edge = node + EDGES, end; at < to; at = end) {
        const child = write(at, (end = branchEnd(at, to, depth)), depth + 1);
        if (keyAt(at, depth) === REST_OF_WORD) cells[node + STEM] = child;
        else {
          cells[edge++] = keyAt(at, depth);
          cells[edge++] = child;
        }
      }
      return node;
    };
    write(0, sorted.length, 0);
    this.cells = cells;
    this.values = sorted.map((phrase) => phrases.get(phrase));
    this.fromRoot = Int32Array.from({ length: DIRECT_KEYS }, (_, key) => this.search(ROOT, key));
  }

  child(node: number, key: number): number {
    return node === ROOT && key < DIRECT_KEYS ? (this.fromRoot[key] ?? NO_NODE) : this.search(node, key);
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
    for (let low = 0, high = cells[node + EDGE_COUNT] ?? 0; low < high;) {
      const middle = (low + high) >>> 1;
      const edge = node + EDGES + 2 * middle;
      const found = cells[edge] ?? 0;
      if (found === key) return cells[edge + 1] ?? NO_NODE;
      if (found < key) low = middle + 1;
      else high = middle;
    }
    return NO_NODE;
  }
}

/** In a phrase, matches the rest of a word. */
const REST_OF_WORD = 0x2a;

export const ROOT = 0;
export const NO_NODE = -1;

// A node is its value's index, its child under `REST_OF_WORD`, its count of other edges, and then those edges.
const [VALUE, STEM, EDGE_COUNT, EDGES] = [0, 1, 2, 3];
const NO_VALUE = -1;

/** A trie in one array, laid out depth first, so that following a word touches little memory. */
export class PhraseTrie<Value> {
  private readonly cells: Int32Array;
  private readonly values: Value[] = [];

  constructor(phrases: ReadonlyMap<string, Value>) {
    const cells: number[] = [];
    /** Writes the node for phrases that agree on their first `depth` keys. */
    const write = (sorted: string[], depth: number): number => {
      const node = cells.length;
      const value = sorted[0]?.length === depth ? phrases.get(sorted[0]) : undefined;
      const branches = branch(sorted, depth);
      const edges = branches.filter(({ key }) => key !== REST_OF_WORD);
      cells.push(value === undefined ? NO_VALUE : this.values.push(value) - 1, NO_NODE, edges.length);
      for (const { key } of edges) cells.push(key, NO_NODE);
      let edge = node + EDGES - 1;
      for (const { key, rest } of branches)
        cells[key === REST_OF_WORD ? node + STEM : (edge += 2)] = write(rest, depth + 1);
      return node;
    };
    write([...phrases.keys()].sort(), 0);
    this.cells = Int32Array.from(cells);
  }

  child(node: number, key: number): number {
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

  /** Where phrases go on after the rest of the word. */
  stem(node: number): number {
    return this.cells[node + STEM] ?? NO_NODE;
  }

  valueAt(node: number): Value | undefined {
    const index = this.cells[node + VALUE] ?? NO_VALUE;
    return index === NO_VALUE ? undefined : this.values[index];
  }
}

/** Groups sorted phrases by their key at `depth`, leaving out one that has ended. */
function branch(sorted: string[], depth: number): { key: number; rest: string[] }[] {
  const branches: { key: number; rest: string[] }[] = [];
  for (const phrase of sorted) {
    if (phrase.length === depth) continue;
    const key = phrase.charCodeAt(depth);
    const last = branches.at(-1);
    if (last?.key === key) last.rest.push(phrase);
    else branches.push({ key, rest: [phrase] });
  }
  return branches;
}

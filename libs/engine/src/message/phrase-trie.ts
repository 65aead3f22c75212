/** In a phrase, matches the rest of a word. */
export const REST_OF_WORD = 0x2a;

export const ROOT = 0;
export const NO_NODE = -1;

const FIELDS = 3;

/** A trie whose edges share one open-addressed table: an object for each node would cost many megabytes. */
export class PhraseTrie<Value> {
  /** Parent, key and child of each edge. No edge leads to the root, so a zero child marks a free slot. */
  private edges = new Int32Array(FIELDS * 1024);
  private readonly values: (Value[] | undefined)[] = [undefined];

  add(keys: readonly number[], value: Value): void {
    let node = ROOT;
    for (const key of keys) {
      let child = this.child(node, key);
      if (child === NO_NODE) {
        if (this.values.length * FIELDS * 2 > this.edges.length) this.grow();
        child = this.values.push(undefined) - 1;
        this.link(node, key, child);
      }
      node = child;
    }
    (this.values[node] ??= []).push(value);
  }

  child(node: number, key: number): number {
    return this.edges[this.slotOf(node, key) + 2] || NO_NODE;
  }

  valuesAt(node: number): readonly Value[] | undefined {
    return this.values[node];
  }

  private slotOf(node: number, key: number): number {
    const { edges } = this;
    const mask = edges.length / FIELDS - 1;
    for (let hash = Math.imul(node * 31 + key * 8191, 0x9e3779b1) >>> 10; ; hash++) {
      const slot = (hash & mask) * FIELDS;
      if (edges[slot + 2] === 0 || (edges[slot] === node && edges[slot + 1] === key)) return slot;
    }
  }

  private link(node: number, key: number, child: number): void {
    const slot = this.slotOf(node, key);
    this.edges[slot] = node;
    this.edges[slot + 1] = key;
    this.edges[slot + 2] = child;
  }

  private grow(): void {
    const old = this.edges;
    this.edges = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += FIELDS) {
      const child = old[slot + 2];
      if (child) this.link(old[slot] ?? 0, old[slot + 1] ?? 0, child);
    }
  }
}

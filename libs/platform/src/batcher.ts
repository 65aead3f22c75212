interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

interface Limit<Item> {
  max: number;
  /** What an item counts towards `max`; 1 when absent. */
  weigh?: (item: Item) => number;
}

/**
 * Runs one batch at a time, and gathers what arrives meanwhile into the next.
 * A lone item therefore waits for no timer, and batches grow with the load.
 */
export class Batcher<Item, Result = void> {
  private readonly queue: Waiting<Item, Result>[] = [];
  private draining: Promise<void> | undefined;

  /** `run` returns one result for each item, in order, unless there are no results to give. */
  constructor(
    private readonly run: (items: Item[]) => Promise<Result[] | undefined>,
    private readonly limit: Limit<Item>,
  ) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.queue.push({ item, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  /** Resolves once everything added so far has run. */
  async settled(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      // The rest of this turn of the event loop may still add items.
      await new Promise(setImmediate);
      const batch = this.take();
      try {
        const results = await this.run(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results?.[index] as Result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.queue.length > 0);
    this.draining = undefined;
  }

  private take(): Waiting<Item, Result>[] {
    let weight = 0;
    const firstOver = this.queue.findIndex(({ item }) => (weight += this.limit.weigh?.(item) ?? 1) > this.limit.max);
    return this.queue.splice(0, firstOver === -1 ? this.queue.length : Math.max(firstOver, 1));
  }
}

/** Tracks work that runs in the background, for back-pressure and for a graceful stop. */
export class InFlight {
  private readonly running = new Set<Promise<unknown>>();

  get size(): number {
    return this.running.size;
  }

  /** Whoever started `work` reports its failure. */
  add(work: Promise<unknown>): void {
    const forget = (): boolean => this.running.delete(work);
    this.running.add(work);
    work.then(forget, forget);
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.running);
  }
}

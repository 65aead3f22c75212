import { Counter, Gauge, Histogram } from 'prom-client';

const BUCKETS_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];
const PATIENCE_MS = 2000;

export interface Reading<Label extends string> {
  labels: Record<Label, string>;
  value: number;
}

export function timings<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
  return new Histogram({ name: `scamsieve_${name}_seconds`, help, labelNames, buckets: BUCKETS_SECONDS });
}

export function counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
  return new Counter({ name: `scamsieve_${name}_total`, help, labelNames });
}

/** A gauge that is read when it is scraped. A source that fails or is slow is left out, so no stale figure shows. */
export class Probe<Label extends string> {
  private readonly sources = new Set<() => Promise<Reading<Label>[]>>();

  constructor(name: string, help: string, labelNames: Label[]) {
    const gauge = new Gauge({
      name: `scamsieve_${name}`,
      help,
      labelNames,
      collect: async () => {
        const readings = await Promise.all([...this.sources].map(readInTime));
        gauge.reset();
        for (const { labels, value } of readings.flat()) gauge.set(labels, value);
      },
    });
  }

  watch(source: () => Promise<Reading<Label>[]>): void {
    this.sources.add(source);
  }
}

function readInTime<T>(source: () => Promise<T[]>): Promise<T[]> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, []).unref();
    source().then(resolve, () => resolve([]));
  });
}

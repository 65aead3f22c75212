import autocannon from 'autocannon';

export interface Load {
  url: string;
  connections: number;
  /** Makes each request a POST with this JSON body. */
  nextBody?: () => object;
  nextCookie?: () => string;
  /** Runs for the same time, and resolves with its own failures. */
  beside?: (seconds: number) => Promise<number>;
}

export interface Figures {
  /** Only answers with a 2xx status count. */
  perSecond: number;
  p50: number;
  p99: number;
  failed: number;
}

export async function measure(load: Load, seconds: number): Promise<Figures> {
  const { url, connections, nextBody, nextCookie, beside } = load;
  const posts: autocannon.Request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    setupRequest: (request) => ({
      ...request,
      body: JSON.stringify(nextBody?.()),
      ...(nextCookie && { headers: { ...request.headers, cookie: nextCookie() } }),
    }),
  };
  const [result, failedBeside = 0] = await Promise.all([
    autocannon({ url, connections, duration: seconds, ...(nextBody && { requests: [posts] }) }),
    beside?.(seconds),
  ]);
  const { p50, p99 } = result.latency;
  return { perSecond: result['2xx'] / result.duration, p50, p99, failed: result.non2xx + result.errors + failedBeside };
}

/** The round with the median rate, and the failures of all rounds. */
export function typical(rounds: Figures[]): Figures {
  const median = rounds.toSorted((a, b) => a.perSecond - b.perSecond)[Math.floor(rounds.length / 2)];
  if (!median) throw new Error('Nothing was measured.');
  return { ...median, failed: rounds.reduce((sum, { failed }) => sum + failed, 0) };
}

export const percentile = (values: number[], share: number): number =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0);

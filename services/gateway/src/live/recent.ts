/** Shares one reading among all who ask within `lifetimeMs` of its arrival. A failure is not kept. */
export function recent<T>(lifetimeMs: number, read: () => Promise<T>): () => Promise<T> {
  let reading: Promise<T> | undefined;
  let staleAt = 0;
  return () => {
    if (reading && Date.now() < staleAt) return reading;
    staleAt = Infinity;
    reading = read();
    reading.then(
      () => (staleAt = Date.now() + lifetimeMs),
      () => (staleAt = 0),
    );
    return reading;
  };
}

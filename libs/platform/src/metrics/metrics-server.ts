import { collectDefaultMetrics, register } from 'prom-client';
import { object, string, type InferType } from 'yup';
import { listen } from '../process/listen.ts';
import { wholeNumber } from '../settings.ts';

export const metricsSettings = object({
  METRICS_PORT: wholeNumber(0, 0, 65_535),
  METRICS_HOST: string().default('127.0.0.1'),
});

/** Serves `/metrics` on a port of its own, which a balancer in front of `PORT` cannot expose. Returns its stop function. */
export function serveMetrics({
  METRICS_HOST,
  METRICS_PORT,
}: InferType<typeof metricsSettings>): Promise<() => Promise<void>> {
  // At the default of 10 ms, watching the event loop would be most of an idle process's work.
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 200 });
  return listen(METRICS_HOST, METRICS_PORT, async (path) =>
    path === '/metrics'
      ? { status: 200, headers: { 'content-type': register.contentType }, body: await register.metrics() }
      : { status: 404 },
  );
}

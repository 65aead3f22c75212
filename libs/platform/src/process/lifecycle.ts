import { setFlagsFromString } from 'node:v8';
import { createLog, logSettings, type Log } from '../log.ts';
import { metricsSettings, serveMetrics } from '../metrics/metrics-server.ts';
import { readSettings, StartupError } from '../settings.ts';

const STOP_LIMIT_MS = 25_000;

/** Takes the step that undoes what was just started. The steps run in reverse order. */
export type OnStop = (step: () => Promise<unknown>) => void;

function explain(error: unknown): unknown {
  if (error instanceof StartupError) return error.message;
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  return syscall === 'listen' ? `Cannot listen (${code}): set another PORT or HOST. ${message}` : error;
}

/** Runs a server process: starts it, and stops it gracefully on SIGTERM or SIGINT, or when starting fails. */
export async function runProcess(start: (log: Log, onStop: OnStop) => Promise<void>): Promise<void> {
  // On a machine with much memory, V8 would let garbage grow to four times the live heap before collecting it.
  setFlagsFromString('--heap-growing-percent=50');
  const steps: (() => Promise<unknown>)[] = [];
  let stopping = false;
  const stop = async (exitCode: number): Promise<void> => {
    // A terminal and npm each send their own signal, so a second one is no reason to hurry.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), STOP_LIMIT_MS);
    for (let step = steps.pop(); step; step = steps.pop()) {
      await step().catch((error: unknown) => {
        console.error(error);
        exitCode = 1;
      });
    }
    process.exit(exitCode);
  };
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void stop(0));

  try {
    const metrics = readSettings(metricsSettings, process.env);
    if (metrics.METRICS_PORT) steps.push(await serveMetrics(metrics));
    await start(createLog(readSettings(logSettings, process.env).LOG_LEVEL), (step) => steps.push(step));
  } catch (error) {
    console.error(explain(error));
    await stop(1);
  }
}

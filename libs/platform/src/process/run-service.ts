import type { AnyObjectSchema, InferType } from 'yup';
import { clusterBackends, clusterSettings, type Backends } from '../backends.ts';
import type { Log } from '../log.ts';
import { readSettings } from '../settings.ts';
import { listenSettings, serveHealth, type Health } from './health-server.ts';
import { runProcess, type OnStop } from './lifecycle.ts';

/** Resolves with the service's readiness check. */
export type StartService<Settings> = (
  settings: Settings,
  backends: Backends,
  log: Log,
  onStop: OnStop,
) => Promise<() => Promise<boolean>>;

/** Runs a service as a process of a cluster, with its health routes on `PORT`. */
export function runService<S extends AnyObjectSchema>(
  service: string,
  schema: S,
  start: StartService<InferType<S>>,
): Promise<void> {
  return runProcess(async (rootLog, onStop) => {
    const log = rootLog.child({ service });
    const settings = readSettings(clusterSettings.concat(listenSettings).concat(schema), process.env) as InferType<S> &
      InferType<typeof clusterSettings> &
      InferType<typeof listenSettings>;
    const backends = clusterBackends(service, settings, log);
    onStop(() => backends.close());
    // Alive from the start: waiting for Postgres or for a migration is no reason to be restarted.
    const health: Health = { isLive: () => backends.broker.isLive(), isReady: () => Promise.resolve(false) };
    onStop(await serveHealth(health, settings));
    health.isReady = await start(settings, backends, log, onStop);
  });
}

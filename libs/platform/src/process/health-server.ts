import { object, string, type InferType } from 'yup';
import { wholeNumber } from '../settings.ts';
import { listen } from './listen.ts';

export const listenSettings = object({
  HOST: string().default('127.0.0.1'),
  PORT: wholeNumber(3000, 0, 65_535),
});

export interface Health {
  /** False when only a restart can help. */
  isLive(): boolean;
  /** Whether the service can do its work now. */
  isReady(): Promise<boolean>;
}

/** Serves `/healthz` and `/readyz` for a service that has no HTTP routes of its own. Returns its stop function. */
export function serveHealth(
  health: Health,
  { HOST, PORT }: InferType<typeof listenSettings>,
): Promise<() => Promise<void>> {
  const statusOf = async (path: string | undefined): Promise<number> => {
    if (path === '/healthz') return health.isLive() ? 200 : 503;
    if (path === '/readyz') return (await health.isReady()) ? 200 : 503;
    return 404;
  };
  return listen(HOST, PORT, async (path) => ({ status: await statusOf(path) }));
}

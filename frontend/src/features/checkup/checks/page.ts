import { unchecked, warnIf, type Result } from './finding.ts';

const CLOCK_TOLERANCE_MS = 5 * 60_000;
const NEARLY_FULL = 0.9;
/** This site needs none of them. */
const SENSITIVE = ['camera', 'microphone', 'geolocation', 'notifications'] as const;

/** By how much this device's clock is ahead of the server's. */
export async function readClockError(): Promise<number> {
  const response = await fetch('/api/extension', { cache: 'no-store', signal: AbortSignal.timeout(10_000) });
  const error = Date.now() - Date.parse(response.headers.get('date') ?? '');
  if (Number.isNaN(error)) throw new Error('The server did not tell the time.');
  return error;
}

export const checkClock = (errorMs: number): Result => warnIf(Math.abs(errorMs) > CLOCK_TOLERANCE_MS);

export const checkConnection = (): Result => warnIf(!isSecureContext);

export async function checkStorage(): Promise<Result> {
  // Pages on plain http are not told.
  const { usage, quota } = 'storage' in navigator ? await navigator.storage.estimate() : {};
  return usage === undefined || !quota ? unchecked('notFromHere') : warnIf(usage / quota > NEARLY_FULL);
}

export async function checkPermissions(): Promise<Result> {
  const asked = await Promise.allSettled(SENSITIVE.map(async (name) => navigator.permissions.query({ name })));
  const states = asked.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value.state] : []));
  return states.length === 0 ? unchecked('notFromHere') : warnIf(states.includes('granted'));
}

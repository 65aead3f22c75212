import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { asFailure, type Failure } from '../../shared/api/failure.ts';
import { useSoon } from '../../shared/ui/use-soon.ts';
import { useCountPrivateScanMutation, useScanMutation } from './api.ts';
import { callEngine, prepareEngine } from './device/device-engine.ts';
import { deviceId, devicePlaceOf, type DevicePlace } from './device/place.ts';
import type { Attempt } from './scan-state.ts';

export type Outcome = { result: ScanResult } | { failure: Failure };

/** `earlier` is the result that the attempt refines: that is free, and runs where the result was made. */
type Judge = (attempt: Attempt, earlier?: ScanResult) => Promise<Outcome>;

const isOutage = ({ code }: Failure): boolean => code === 'unreachable' || code === 'service_unavailable';

async function onDevice({ key, request }: Attempt, place: DevicePlace): Promise<Outcome> {
  const verdict = (await callEngine({ request, mayDownload: place === 'private' }))?.verdict;
  return verdict ? { result: { id: deviceId(place, key), ...verdict } } : { failure: { code: 'unreachable' } };
}

/** Decides where a scan runs. Content that is private never goes to the server, whatever fails. */
export function useJudge(isPrivate: boolean): Judge {
  const [post] = useScanMutation();
  const [count] = useCountPrivateScanMutation();
  useSoon(prepareEngine);

  async function privately(attempt: Attempt): Promise<Outcome> {
    const outcome = await onDevice(attempt, 'private');
    // Counted last, so that a scan that fails costs nothing.
    if ('failure' in outcome) return outcome;
    const { error } = await count(attempt.key);
    return error && !isOutage(asFailure(error)) ? { failure: asFailure(error) } : outcome;
  }

  return async (attempt, earlier) => {
    const place = earlier && devicePlaceOf(earlier);
    if (place) return onDevice(attempt, place);
    if (isPrivate && !earlier) return privately(attempt);

    const { data: result, error } = await post(attempt);
    if (result) return { result };
    const failure = asFailure(error);
    // The rules alone must not replace a verdict that the server gave.
    if (earlier || !isOutage(failure)) return { failure };
    const fallback = await onDevice(attempt, 'offline');
    return 'result' in fallback ? fallback : { failure };
  };
}

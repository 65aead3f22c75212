import type { ScanResult } from '@scamsieve/contracts/scan/result';

const DEVICE_PLACES = ['private', 'offline'] as const;

/** Why a scan ran on the device. The server does not know such a scan, so it cannot be shared or reported by its id. */
export type DevicePlace = (typeof DEVICE_PLACES)[number];

export const deviceId = (place: DevicePlace, key: string): string => `${place}-${key}`;

/** Undefined for a result from the server. It is read from the id, so that it stays with a recent scan. */
export function devicePlaceOf({ id }: ScanResult): DevicePlace | undefined {
  return DEVICE_PLACES.find((place) => id.startsWith(`${place}-`));
}

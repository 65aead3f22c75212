import { parseJson } from '@scamsieve/contracts/json';
import type { Sealer } from '@scamsieve/platform/secrets/sealer';

/** Its errors are logged and stored, so they quote nothing. */
export function unseal(sealer: Sealer, sealed: Buffer | string): unknown {
  const json = sealer.open(typeof sealed === 'string' ? Buffer.from(sealed, 'base64') : sealed);
  if (json === undefined) throw new Error('The content cannot be opened: check NOTIFICATIONS_SEAL_KEYS.');
  return parseJson(json);
}

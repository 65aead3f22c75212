import type { Finding } from '../signals/signal.ts';
import type { ParsedNumber } from './parse-number.ts';
import type { PhoneSignalId } from './signals.ts';

/** Caribbean area codes that look domestic in North America but are charged as calls abroad. */
const LOOKS_DOMESTIC = /^\+1(?:268|284|473|649|664|767|809|829|849|876)/;
/** Mauritania and Sierra Leone, whose codes have carried waves of one-ring calls. */
const ONE_RING_WAVES = /^\+(?:222|232)/;
const SATELLITE = /^\+(?:870|881|882|883)/;
const UK_PERSONAL = /^\+4470/;

/** Why calling this number may be costly for a reader in `home`. */
export function findCost(
  { number, type, valid, guessed }: ParsedNumber,
  home: string | undefined,
): Finding<PhoneSignalId> | undefined {
  const { country, number: e164 } = number;
  if (type === 'PREMIUM_RATE') {
    return guessed && country ? { id: 'phone.maybe_premium', values: { country } } : { id: 'phone.premium_rate' };
  }
  if (!valid) return undefined;
  if (LOOKS_DOMESTIC.test(e164) || ONE_RING_WAVES.test(e164)) {
    // Ten digits with no country are as likely an Indian mobile as a Caribbean line.
    return country && country !== home && !guessed ? { id: 'phone.one_ring_range', values: { country } } : undefined;
  }
  if (guessed) return undefined;
  if (SATELLITE.test(e164)) return { id: 'phone.satellite' };
  return UK_PERSONAL.test(e164) ? { id: 'phone.looks_like_mobile' } : undefined;
}

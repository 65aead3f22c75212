import { Batcher } from '../batcher.ts';
import type { Broker, Message } from '../broker/broker.ts';
import type { Sealer } from '../secrets/sealer.ts';

/** A character takes up to three bytes, and a broker accepts a megabyte. */
const MAX_PARCEL_CHARACTERS = 160_000;

/**
 * Sends envelopes to one destination. Those that are ready together travel as one sealed JSON array,
 * because sealing and Kafka both cost far more per message than per byte.
 */
export class Parcels {
  private readonly batcher: Batcher<string>;

  constructor(broker: Broker, sealer: Sealer, destination: Omit<Message, 'value'>) {
    const send = async (envelopes: string[]): Promise<undefined> => {
      await broker.publish({ ...destination, value: sealer.seal(`[${envelopes.join()}]`) });
    };
    this.batcher = new Batcher(send, { max: MAX_PARCEL_CHARACTERS, weigh: (json) => json.length });
  }

  send(envelope: object): Promise<void> {
    return this.batcher.add(JSON.stringify(envelope));
  }
}

/** Undefined when the parcel is damaged, or was sealed with an unknown key. */
export function openParcel<Envelope>(
  sealer: Sealer,
  parcel: Buffer,
  isEnvelope: (value: unknown) => value is Envelope,
): Envelope[] | undefined {
  const json = sealer.open(parcel);
  const envelopes: unknown = json && JSON.parse(json);
  return Array.isArray(envelopes) ? envelopes.filter(isEnvelope) : undefined;
}

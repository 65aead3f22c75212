import { randomUUID } from 'node:crypto';
import type { Broker, Inbox } from '../broker/broker.ts';
import type { RequestEnvelope } from './envelope.ts';

export type ReturnAddress = Pick<RequestEnvelope, 'inbox' | 'caller'>;

/** A process's one inbox, which all its request clients share. */
export class Replies {
  private readonly callers = new Map<string, (parcel: Buffer) => void>();
  private readonly inbox: Inbox;

  constructor(broker: Broker) {
    this.inbox = broker.openInbox((caller, parcel) => this.callers.get(caller)?.(parcel));
  }

  register(receive: (parcel: Buffer) => void): ReturnAddress {
    const caller = randomUUID();
    this.callers.set(caller, receive);
    return { inbox: this.inbox.address, caller };
  }

  isReady(): boolean {
    return this.inbox.isReady();
  }

  stop(): Promise<void> {
    return this.inbox.stop();
  }
}

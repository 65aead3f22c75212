import type { Topic } from '@scamsieve/contracts/topics';

export interface Message {
  topic: string;
  /** Null removes a key from a compacted topic. */
  value: Buffer | null;
  /** Messages with one key keep their order. */
  key?: string;
  /** For a reply: the address of the inbox that it goes to. */
  inbox?: number;
}

export type Handler = (value: Buffer) => Promise<void>;
export type ReplyHandler = (key: string, value: Buffer) => void;

export interface Subscription {
  /** Whether messages are being received now. */
  isReady(): boolean;
  /** Stops receiving, and waits for the handlers that are running. */
  stop(): Promise<void>;
}

export interface Inbox extends Subscription {
  address: number;
}

/** Carries bytes between services. Subscriptions connect, and reconnect, in the background. */
export abstract class Broker {
  abstract publish(message: Message): Promise<void>;

  /** Requests: shared among the topic's servers, handled concurrently, and not redelivered after a failure. */
  abstract serve(topic: Topic, handle: Handler): Subscription;

  /** Events: each group gets every one, in order, and again until `handle` resolves. Several may be in hand at once. */
  abstract follow(topic: Topic, group: string, handle: Handler): Subscription;

  /** How many events a group has yet to handle. */
  abstract backlog(topic: Topic, group: string): Promise<number>;

  /** A compacted topic: every caller gets all of it, from the start. Ready once it has caught up with a message. */
  abstract mirror(topic: Topic, handle: (value: Buffer) => void): Subscription;

  /** Replies. Addresses may be shared, so `handle` ignores keys that it does not know. */
  abstract openInbox(handle: ReplyHandler): Inbox;

  /** False when a subscription has been stuck for so long that the process should be restarted. */
  abstract isLive(): boolean;

  abstract close(): Promise<void>;
}

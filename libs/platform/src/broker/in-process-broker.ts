import { TOPICS, type Topic } from '@scamsieve/contracts/topics';
import { Broker, type Handler, type Inbox, type Message, type ReplyHandler, type Subscription } from './broker.ts';
import { InFlight } from './in-flight.ts';

const COMPACTED = Object.values<Topic>(TOPICS).filter(({ compacted }) => compacted);

interface Receiver {
  topic: Topic;
  receive: (value: Buffer) => Promise<void> | undefined;
}

/**
 * The broker of embedded mode. It keeps only the compacted topics, in memory. Publishing an event resolves only when every
 * follower has handled it, so the event stays in its outbox until then.
 */
export class InProcessBroker extends Broker {
  private readonly receivers = new Set<Receiver>();
  private readonly inboxes: (ReplyHandler | undefined)[] = [];
  private readonly kept = new Map(COMPACTED.map(({ name }) => [name, new Map<string, Buffer>()]));
  private isOpen = false;

  /** Called once every service has subscribed; an event published sooner would miss its followers. */
  open(): void {
    this.isOpen = true;
  }

  async publish({ topic, value, key = '', inbox }: Message): Promise<void> {
    const kept = this.kept.get(topic);
    if (!value) return void kept?.delete(key);
    if (kept) kept.set(key, value);
    else if (!this.isOpen) throw new Error('The services are starting or stopping.');
    if (inbox !== undefined) return this.inboxes[inbox]?.(key, value);
    for (const receiver of this.receivers) {
      if (receiver.topic.name === topic) await receiver.receive(value);
    }
  }

  serve(topic: Topic, handle: Handler): Subscription {
    const running = new InFlight();
    return this.subscribe({ topic, receive: (value) => void running.add(handle(value)) }, () => running.settled());
  }

  follow(topic: Topic, _group: string, handle: Handler): Subscription {
    let previous = Promise.resolve();
    const receive = (value: Buffer): Promise<void> => {
      const handled = previous.then(() => handle(value));
      previous = handled.catch(() => undefined);
      return handled;
    };
    return this.subscribe({ topic, receive }, () => previous);
  }

  /** Events wait in their outbox, not here. */
  backlog(): Promise<number> {
    return Promise.resolve(0);
  }

  mirror(topic: Topic, handle: (value: Buffer) => void): Subscription {
    for (const value of this.kept.get(topic.name)?.values() ?? []) handle(value);
    return this.subscribe({ topic, receive: (value) => void handle(value) }, () => Promise.resolve());
  }

  openInbox(handle: ReplyHandler): Inbox {
    const address = this.inboxes.push(handle) - 1;
    return {
      address,
      isReady: () => this.isOpen,
      stop: () => Promise.resolve((this.inboxes[address] = undefined)),
    };
  }

  isLive(): boolean {
    return true;
  }

  close(): Promise<void> {
    this.isOpen = false;
    return Promise.resolve();
  }

  private subscribe(receiver: Receiver, settled: () => Promise<void>): Subscription {
    this.receivers.add(receiver);
    return {
      isReady: () => this.receivers.has(receiver),
      stop: () => {
        this.receivers.delete(receiver);
        return settled();
      },
    };
  }
}

import type { Operation } from '@scamsieve/contracts/messages';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { InferType } from 'yup';
import type { Broker, Inbox } from '../broker/broker.ts';
import type { Log } from '../log.ts';
import type { Sealer } from '../secrets/sealer.ts';
import { isReplyEnvelope, toProblemError, unavailable, type RequestContext, type RequestEnvelope } from './envelope.ts';

const FIRST_RETRY_MS = 1000;
const MAX_WAITING = 5000;

/**
 * Sends requests and waits for their replies. An unanswered request is sent again, with doubling pauses,
 * so operations must be idempotent. Once sent it fails only at its deadline, after which no service writes.
 */
export class RequestClient {
  private readonly waiting = new Map<string, (sealedReply: Buffer) => void>();
  private readonly inbox: Inbox;

  constructor(
    private readonly broker: Broker,
    private readonly log: Log,
  ) {
    this.inbox = broker.openInbox((id, sealedReply) => this.waiting.get(id)?.(sealedReply));
  }

  /** Waits until replies can be received, but no longer than `limitMs`. */
  async whenReady(limitMs: number): Promise<void> {
    const limit = Date.now() + limitMs;
    while (!this.inbox.isReady() && Date.now() < limit) await sleep(50);
  }

  send<O extends Operation>(
    operation: O,
    payload: InferType<O['request']>,
    sealer: Sealer,
    { requestId, deadline }: RequestContext,
  ): Promise<InferType<O['reply']>> {
    if (!this.inbox.isReady() || this.waiting.size >= MAX_WAITING) return Promise.reject(unavailable());
    const id = randomUUID();
    const inbox = this.inbox.address;
    const envelope: RequestEnvelope = { id, operation: operation.name, requestId, deadline, inbox, payload };
    const message = { topic: operation.topic.name, value: sealer.seal(envelope) };

    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout;
      const giveUp = (): void => {
        this.waiting.delete(id);
        reject(unavailable());
      };
      const attempt = (pause: number): void => {
        const left = deadline - Date.now();
        timer = left > pause ? setTimeout(attempt, pause, pause * 2) : setTimeout(giveUp, left);
        this.broker.publish(message).catch((err: unknown) => this.log.warn({ err, requestId }, 'Request not sent'));
      };
      this.waiting.set(id, (sealedReply) => {
        const reply = sealer.open(sealedReply);
        if (!isReplyEnvelope(reply)) return this.log.error({ requestId }, 'Unreadable reply: check the seal keys');
        if ('problem' in reply && reply.problem.code === 'service_unavailable') return;
        clearTimeout(timer);
        this.waiting.delete(id);
        if ('problem' in reply) reject(toProblemError(reply.problem));
        else resolve(reply.data);
      });
      attempt(FIRST_RETRY_MS);
    });
  }

  stop(): Promise<void> {
    return this.inbox.stop();
  }
}

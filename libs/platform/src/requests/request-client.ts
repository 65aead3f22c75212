import type { Operation, ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import type { Broker } from '../broker/broker.ts';
import type { Log } from '../log.ts';
import type { Sealer } from '../secrets/sealer.ts';
import { Admission } from './admission.ts';
import { isReplyEnvelope, toProblemError, unavailable } from './envelope.ts';
import type { Outcome, RequestContext, RequestEnvelope } from './envelope.ts';
import { openParcel, Parcels } from './parcels.ts';
import type { Replies, ReturnAddress } from './replies.ts';

const FIRST_RETRY_MS = 1000;

/**
 * Sends requests to one service and waits for its replies. An unanswered request is sent again, with doubling
 * pauses, so operations must be idempotent. Once sent it fails only at its deadline, after which no service writes.
 */
export class RequestClient {
  private readonly waiting = new Map<string, (outcome: Outcome) => void>();
  private readonly topics = new Map<string, Parcels>();
  private readonly admission = new Admission();
  private readonly returnAddress: ReturnAddress;
  private sentCount = 0;

  constructor(
    private readonly broker: Broker,
    private readonly replies: Replies,
    private readonly sealer: Sealer,
    private readonly log: Log,
  ) {
    this.returnAddress = replies.register((parcel) => this.receive(parcel));
  }

  get waitingCount(): number {
    return this.waiting.size;
  }

  hasRoom(): boolean {
    return this.replies.isReady() && this.admission.admits(this.waiting.size, Date.now());
  }

  send<O extends Operation>(
    operation: O,
    payload: RequestOf<O>,
    { requestId, deadline }: RequestContext,
  ): Promise<ReplyOf<O>> {
    if (!this.hasRoom()) return Promise.reject(unavailable());
    const sentAt = Date.now();
    const id = String(++this.sentCount);
    const envelope: RequestEnvelope = {
      id,
      operation: operation.name,
      requestId,
      deadline,
      payload,
      ...this.returnAddress,
    };
    const parcels = this.parcelsTo(operation.topic.name);

    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout;
      const giveUp = (): void => {
        this.waiting.delete(id);
        this.admission.noteAnswer(deadline - sentAt, Date.now());
        reject(unavailable());
      };
      const attempt = (pause: number): void => {
        const left = deadline - Date.now();
        timer = left > pause ? setTimeout(attempt, pause, pause * 2) : setTimeout(giveUp, left);
        parcels.send(envelope).catch((err: unknown) => this.log.warn({ err, requestId }, 'Request not sent'));
      };
      this.waiting.set(id, (outcome) => {
        if ('problem' in outcome && outcome.problem.code === 'service_unavailable') return;
        clearTimeout(timer);
        const now = Date.now();
        this.admission.noteAnswer(now - sentAt, now);
        this.waiting.delete(id);
        if ('problem' in outcome) reject(toProblemError(outcome.problem));
        else resolve(outcome.data);
      });
      attempt(FIRST_RETRY_MS);
    });
  }

  private parcelsTo(topic: string): Parcels {
    const parcels = this.topics.get(topic) ?? new Parcels(this.broker, this.sealer, { topic });
    this.topics.set(topic, parcels);
    return parcels;
  }

  private receive(parcel: Buffer): void {
    const replies = openParcel(this.sealer, parcel, isReplyEnvelope);
    if (!replies) return this.log.error('Unreadable reply: check the seal keys');
    for (const reply of replies) this.waiting.get(reply.id)?.(reply);
  }
}

import { MessagePattern, Server, type CustomTransportStrategy } from '@nestjs/microservices';
import type { Operation } from '@scamsieve/contracts/messages';
import { parse } from '@scamsieve/contracts/parse';
import { ProblemError } from '@scamsieve/contracts/problems';
import { TOPICS } from '@scamsieve/contracts/topics';
import { LRUCache } from 'lru-cache';
import { isObservable, lastValueFrom } from 'rxjs';
import type { Broker, Subscription } from '../broker/broker.ts';
import type { Log } from '../log.ts';
import { timings } from '../metrics/metrics.ts';
import type { Sealer } from '../secrets/sealer.ts';
import { isRequestEnvelope, unavailable, type Outcome, type RequestEnvelope } from './envelope.ts';
import { openParcel, Parcels } from './parcels.ts';

const handled = timings('request', 'Time that a service took to answer.', ['operation', 'outcome']);

/** Marks the handler of an operation. It gets the validated `@Payload()`, and a `HandlerContext` as `@Ctx()`. */
export function Handles(operation: Operation): MethodDecorator {
  return MessagePattern(operation.name, { operation });
}

/** A Nest transport strategy that opens sealed requests, handles them concurrently and honours deadlines. */
export class RequestServer extends Server implements CustomTransportStrategy {
  private readonly callers = new LRUCache<string, Parcels>({ max: 1000 });
  private readonly inHand = new Set<string>();
  private subscriptions: Subscription[] = [];

  constructor(
    private readonly broker: Broker,
    private readonly sealer: Sealer,
    private readonly log: Log,
  ) {
    super();
  }

  listen(onListening: () => void): void {
    const topics = new Set(
      [...this.getHandlers().values()].map(({ extras }) => (extras?.operation as Operation).topic),
    );
    this.subscriptions = [...topics].map((topic) => this.broker.serve(topic, (sealed) => this.receive(sealed)));
    onListening();
  }

  isReady(): boolean {
    return this.subscriptions.length > 0 && this.subscriptions.every((subscription) => subscription.isReady());
  }

  async close(): Promise<void> {
    await Promise.all(this.subscriptions.splice(0).map((subscription) => subscription.stop()));
  }

  on(): never {
    throw new Error('This transport emits no status events.');
  }

  unwrap<T>(): T {
    return this.broker as T;
  }

  private async receive(parcel: Buffer): Promise<void> {
    const requests = openParcel(this.sealer, parcel, isRequestEnvelope);
    if (!requests) return this.log.error('Unreadable request: check the seal keys');
    await Promise.all(requests.map((request) => this.reply(request)));
  }

  private async reply(request: RequestEnvelope): Promise<void> {
    const { id, operation, requestId, deadline } = request;
    const receivedAt = Date.now();
    if (receivedAt >= deadline) return this.log.debug({ requestId, operation }, 'Request expired');

    // Doing the work again for a retry would slow a service that is already late.
    const messageId = `${request.caller}.${id}`;
    if (this.inHand.has(messageId)) return;
    this.inHand.add(messageId);
    const answer = await this.answer(request, messageId);
    this.inHand.delete(messageId);
    const outcome = 'problem' in answer ? answer.problem.code : 'ok';
    const ms = Date.now() - receivedAt;
    this.log.info({ requestId, operation, outcome, ms }, 'Request handled');
    handled.observe({ operation, outcome }, ms / 1000);
    try {
      await this.parcelsTo(request).send({ id, ...answer });
    } catch (err) {
      this.log.warn({ err, requestId }, 'Reply not sent');
    }
  }

  private parcelsTo({ inbox, caller }: RequestEnvelope): Parcels {
    let parcels = this.callers.get(caller);
    if (!parcels) {
      parcels = new Parcels(this.broker, this.sealer, { topic: TOPICS.replies.name, inbox, key: caller });
      this.callers.set(caller, parcels);
    }
    return parcels;
  }

  private async answer(
    { operation, payload, requestId, deadline }: RequestEnvelope,
    messageId: string,
  ): Promise<Outcome> {
    try {
      const handler = this.getHandlerByPattern(operation);
      // During a rollout, a retry may reach a replica that knows the operation.
      if (!handler) throw unavailable();
      const { request } = handler.extras?.operation as Operation;
      const result: unknown = await handler(parse(request, payload), {
        requestId,
        deadline,
        messageId,
      });
      return { data: isObservable(result) ? await lastValueFrom(result) : result };
    } catch (err) {
      if (err instanceof ProblemError) return { problem: err.toProblem() };
      this.log.error({ err, requestId, operation }, 'Request failed');
      return { problem: new ProblemError('internal_error', 'The request could not be handled.').toProblem() };
    }
  }
}

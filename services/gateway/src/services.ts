import type { ServiceName } from '@scamsieve/contracts/admin/upkeep';
import type { Operation, ReplyOf, RequestOf } from '@scamsieve/contracts/messages';
import { ProblemError } from '@scamsieve/contracts/problems';
import { PROBE_SCAN } from '@scamsieve/contracts/scan/operations';
import type { Broker } from '@scamsieve/platform/broker/broker';
import type { Log } from '@scamsieve/platform/log';
import { Probe } from '@scamsieve/platform/metrics/metrics';
import type { Replies } from '@scamsieve/platform/requests/replies';
import { RequestClient } from '@scamsieve/platform/requests/request-client';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { GatewaySettings } from './settings.ts';

const waiting = new Probe('requests_waiting', 'Requests that a service has yet to answer.', ['owner']);

/** Calls the services. Each has its own seal keys, and its own limit on requests waiting. */
export class Services {
  private readonly clients: Record<string, RequestClient>;
  /** Apart from the scans, so that a gateway which sheds load still counts as ready. */
  private readonly prober: RequestClient;

  constructor(
    broker: Broker,
    replies: Replies,
    private readonly settings: GatewaySettings,
    log: Log,
  ) {
    const client = (keys: string[]): RequestClient => new RequestClient(broker, replies, new Sealer(keys), log);
    this.clients = {
      scan: client(settings.SCAN_SEAL_KEYS),
      auth: client(settings.AUTH_SEAL_KEYS),
      reports: client(settings.REPORTS_SEAL_KEYS),
      notifications: client(settings.NOTIFICATIONS_SEAL_KEYS),
      ...(settings.AFFILIATE_SEAL_KEYS && { affiliate: client(settings.AFFILIATE_SEAL_KEYS) }),
    };
    this.prober = client(settings.SCAN_SEAL_KEYS);
    waiting.watch(() =>
      Promise.resolve(
        Object.entries(this.clients).map(([owner, each]) => ({ labels: { owner }, value: each.waitingCount })),
      ),
    );
  }

  hasRoom(service: ServiceName): boolean {
    return this.clients[service]?.hasRoom() ?? false;
  }

  /** Goes along a scan's whole path. */
  probe(requestId: string, timeoutMs: number): Promise<unknown> {
    return this.prober.send(PROBE_SCAN, {}, { requestId, deadline: Date.now() + timeoutMs });
  }

  /** False for a service that is optional, when this gateway has no key for it. */
  has(service: ServiceName): boolean {
    return service in this.clients;
  }

  send<O extends Operation>(
    operation: O,
    payload: RequestOf<O>,
    requestId: string,
    timeoutMs = this.settings.REQUEST_DEADLINE_MS,
  ): Promise<ReplyOf<O>> {
    const client = this.clients[operation.name.slice(0, operation.name.indexOf('.'))];
    if (!client) return Promise.reject(new ProblemError('not_configured', 'This server is not set up for that.'));
    return client.send(operation, payload, { requestId, deadline: Date.now() + timeoutMs });
  }
}

import type { Operation } from '@scamsieve/contracts/messages';
import type { Broker } from '@scamsieve/platform/broker/broker';
import type { Log } from '@scamsieve/platform/log';
import type { Replies } from '@scamsieve/platform/requests/replies';
import { RequestClient } from '@scamsieve/platform/requests/request-client';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { InferType } from 'yup';
import type { GatewaySettings } from '../settings.ts';

/** Calls the scan service. */
export class ScanClient {
  private readonly requests: RequestClient;

  constructor(
    broker: Broker,
    replies: Replies,
    private readonly settings: GatewaySettings,
    log: Log,
  ) {
    this.requests = new RequestClient(broker, replies, new Sealer(settings.SCAN_SEAL_KEYS), log);
  }

  send<O extends Operation>(
    operation: O,
    payload: InferType<O['request']>,
    requestId: string,
    timeoutMs = this.settings.REQUEST_DEADLINE_MS,
  ): Promise<InferType<O['reply']>> {
    return this.requests.send(operation, payload, { requestId, deadline: Date.now() + timeoutMs });
  }
}

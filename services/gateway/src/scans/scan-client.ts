import { Inject, Injectable } from '@nestjs/common';
import type { Operation } from '@scamsieve/contracts/messages';
import { RequestClient } from '@scamsieve/platform/requests/request-client';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import type { InferType } from 'yup';
import { SETTINGS, type GatewaySettings } from '../settings.ts';

/** Calls the scan service. */
@Injectable()
export class ScanClient {
  private readonly sealer: Sealer;

  constructor(
    private readonly requests: RequestClient,
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
  ) {
    this.sealer = new Sealer(settings.SCAN_SEAL_KEYS);
  }

  send<O extends Operation>(
    operation: O,
    payload: InferType<O['request']>,
    requestId: string,
    timeoutMs = this.settings.REQUEST_DEADLINE_MS,
  ): Promise<InferType<O['reply']>> {
    return this.requests.send(operation, payload, this.sealer, { requestId, deadline: Date.now() + timeoutMs });
  }
}

import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import {
  PERFORM_SCAN,
  PROBE_SCAN,
  READ_QUOTA,
  type Scanner,
  type ScanCommand,
} from '@scamsieve/contracts/scan/operations';
import type { Quota } from '@scamsieve/contracts/scan/quota';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { RequestContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { ScansService } from './scans.service.ts';

@Controller()
export class ScansController {
  constructor(private readonly scans: ScansService) {}

  @Handles(PERFORM_SCAN)
  scan(@Payload() command: ScanCommand, @Ctx() context: RequestContext): Promise<ScanResult> {
    return this.scans.scan(command, context);
  }

  @Handles(READ_QUOTA)
  quota(@Payload() scanner: Scanner): Promise<Quota> {
    return this.scans.quota(scanner);
  }

  @Handles(PROBE_SCAN)
  probe(): Promise<object> {
    return this.scans.probe();
  }
}

import { Inject, Injectable } from '@nestjs/common';
import type { Guest, ScanCommand } from '@scamsieve/contracts/scan/operations';
import type { Quota } from '@scamsieve/contracts/scan/quota';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { redactExcerpt } from '@scamsieve/engine/redact';
import { Database } from '@scamsieve/platform/database/database';
import type { RequestContext } from '@scamsieve/platform/requests/envelope';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import { guestAllowances } from '../quota/allowances.ts';
import { readUsage } from '../quota/counters.ts';
import { SETTINGS, type ScanSettings } from '../settings.ts';
import { Verdicts } from '../verdicts/verdicts.ts';
import { ScanLedger } from './scan-ledger.ts';

@Injectable()
export class ScansService {
  private readonly ids: KeyedHash;

  constructor(
    private readonly verdicts: Verdicts,
    private readonly ledger: ScanLedger,
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: ScanSettings,
  ) {
    this.ids = new KeyedHash(settings.SCAN_HASH_KEY, 'scan-id');
  }

  async scan(command: ScanCommand, context: RequestContext): Promise<ScanResult> {
    const { guestId, network, idempotencyKey, ...request } = command;
    const verdict = await this.verdicts.judge(request, context.deadline);
    // Language and answers are left out of the id, so that refining a result is not a second scan.
    const result = { id: this.ids.uuidOf(guestId, idempotencyKey, verdict.contentType, request.content), ...verdict };
    await this.ledger.record({
      ...context,
      result,
      excerpt: redactExcerpt(request.content, verdict.contentType),
      allowances: guestAllowances({ guestId, network }, this.settings, Date.now()),
    });
    return result;
  }

  async quota(guest: Guest): Promise<Quota> {
    const allowances = guestAllowances(guest, this.settings, Date.now());
    const usage = await readUsage(this.database, allowances);
    return {
      role: 'guest',
      limit: this.settings.GUEST_SCAN_LIMIT,
      remaining: usage.remaining(allowances),
      freeDailyLimit: this.settings.FREE_DAILY_SCAN_LIMIT,
    };
  }

  async probe(): Promise<object> {
    await this.database.ping();
    return {};
  }
}

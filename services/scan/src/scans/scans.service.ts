import { Inject, Injectable } from '@nestjs/common';
import { isPro } from '@scamsieve/contracts/billing/plans';
import type { ScanCommand, Scanner } from '@scamsieve/contracts/scan/operations';
import type { Quota } from '@scamsieve/contracts/scan/quota';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { redactExcerpt } from '@scamsieve/engine/redact';
import { Database } from '@scamsieve/platform/database/database';
import type { RequestContext } from '@scamsieve/platform/requests/envelope';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import { ToldLow } from '../alerts/told-low.ts';
import { accountAllowances, guestAllowances, type Allowance } from '../quota/allowances.ts';
import { readUsage } from '../quota/counters.ts';
import { Quotas } from '../quota/quotas.ts';
import { earningOf } from '../scores/earning.ts';
import { SETTINGS, type ScanSettings } from '../settings.ts';
import { Verdicts } from '../verdicts/verdicts.ts';
import { ScanLedger } from './scan-ledger.ts';

@Injectable()
export class ScansService {
  private readonly ids: KeyedHash;
  private readonly fingerprints: KeyedHash;

  constructor(
    private readonly verdicts: Verdicts,
    private readonly ledger: ScanLedger,
    private readonly database: Database,
    private readonly quotas: Quotas,
    private readonly toldLow: ToldLow,
    @Inject(SETTINGS) settings: ScanSettings,
  ) {
    this.ids = new KeyedHash(settings.SCAN_HASH_KEY, 'scan-id');
    this.fingerprints = new KeyedHash(settings.SCAN_HASH_KEY, 'score');
  }

  async scan(command: ScanCommand, context: RequestContext): Promise<ScanResult> {
    const { guestId, network, userId, role, timeZone, idempotencyKey, checkedIn, alertLevel, ...request } = command;
    const proId = role && isPro(role) ? userId : undefined;
    const { verdict, subjects } = await this.verdicts.examine(request, context.deadline, proId);
    // Language and answers are left out of the id, so that refining a result is not a second scan.
    const id = this.ids.uuidOf(userId ?? guestId, idempotencyKey, verdict.contentType, request.content);
    const result = { id, ...verdict };
    const excerpt = redactExcerpt(request.content, verdict.contentType);
    await this.ledger.record({
      ...context,
      userId,
      proId,
      alertLevel,
      checkedIn,
      result,
      excerpt,
      allowances: this.allowancesOf(command),
      earning: earningOf(command, verdict.contentType, this.fingerprints),
    });
    if (userId && result.riskLevel === 'low') this.toldLow.keep(id, subjects);
    return result;
  }

  async quota(scanner: Scanner): Promise<Quota> {
    const allowances = this.allowancesOf(scanner);
    const limit = allowances[0]?.limit ?? null;
    const remaining = limit === null ? null : (await readUsage(this.database, allowances)).remaining(allowances);
    return { role: scanner.role ?? 'guest', limit, remaining, freeDailyLimit: this.quotas.current.freeDaily };
  }

  async probe(): Promise<object> {
    await this.database.ping();
    return {};
  }

  allowancesOf({ guestId, network, userId, role, timeZone }: Scanner): Allowance[] {
    if (userId && role && timeZone)
      return accountAllowances({ userId, role, timeZone }, this.quotas.current.freeDaily, Date.now());
    if (guestId && network) return guestAllowances({ guestId, network }, this.quotas.current, Date.now());
    throw new Error('The request names neither an account nor a guest.');
  }
}

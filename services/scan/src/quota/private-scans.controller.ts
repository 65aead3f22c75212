import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { COUNT_PRIVATE_SCAN, type PrivateScan } from '@scamsieve/contracts/scan/operations';
import type { Quota } from '@scamsieve/contracts/scan/quota';
import { Database } from '@scamsieve/platform/database/database';
import { unavailable, type RequestContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import { REPLY_MARGIN_MS } from '../scans/scan-ledger.ts';
import { ScansService } from '../scans/scans.service.ts';
import { SETTINGS, type ScanSettings } from '../settings.ts';
import { counterPrefixOf, type Allowance } from './allowances.ts';
import { lockUsage, saveUsage } from './counters.ts';

const RECEIPT_LIFETIME_MS = 86_400_000;

/** Counts scans that ran on the user's device. No scan is stored, because none is known. */
@Controller()
export class PrivateScansController {
  private readonly receipts: KeyedHash;

  constructor(
    private readonly scans: ScansService,
    private readonly database: Database,
    @Inject(SETTINGS) settings: ScanSettings,
  ) {
    this.receipts = new KeyedHash(settings.SCAN_HASH_KEY, 'private-scan');
  }

  @Handles(COUNT_PRIVATE_SCAN)
  async count(@Payload() scan: PrivateScan, @Ctx() { deadline }: RequestContext): Promise<Quota> {
    const allowances = this.scans.allowancesOf(scan);
    if (allowances.length > 0) await this.chargeOnce(allowances, this.receiptFor(scan), deadline);
    return this.scans.quota(scan);
  }

  /** A counter of one that remembers the key. A user's has their prefix, and so is erased with them. */
  private receiptFor({ userId, guestId, idempotencyKey }: PrivateScan): Allowance {
    const key = `${userId ? counterPrefixOf(userId) : ''}private:${this.receipts.of(userId ?? guestId, idempotencyKey)}`;
    return { key, limit: 1, expiresAt: Date.now() + RECEIPT_LIFETIME_MS, refuse: unavailable };
  }

  private chargeOnce(allowances: Allowance[], receipt: Allowance, deadline: number): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const usage = await lockUsage(transaction, [...allowances, receipt]);
      if (Date.now() + REPLY_MARGIN_MS > deadline) throw unavailable();
      const refusal = usage.remaining([receipt]) > 0 ? usage.charge([...allowances, receipt]) : undefined;
      if (refusal) throw refusal;
      await saveUsage(transaction, usage);
    });
  }
}

import { Injectable } from '@nestjs/common';
import type { ProblemError } from '@scamsieve/contracts/problems';
import { THREAT_DETECTED } from '@scamsieve/contracts/scan/events';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { Batcher } from '@scamsieve/platform/batcher';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { unavailable, type RequestContext } from '@scamsieve/platform/requests/envelope';
import type { Allowance } from '../quota/allowances.ts';
import { lockUsage, saveUsage } from '../quota/counters.ts';

const MAX_BATCH = 500;
/** The time left for the commit and the reply. A scan with less is not charged, as its result would come too late. */
const REPLY_MARGIN_MS = 250;

export interface LedgerEntry extends RequestContext {
  result: ScanResult;
  excerpt: string;
  country: string | undefined;
  allowances: Allowance[];
}

function toRow({ result, excerpt, country }: LedgerEntry): object {
  return {
    id: result.id,
    content_type: result.contentType,
    excerpt,
    risk_level: result.riskLevel,
    score: result.score,
    confidence: result.confidence,
    scam_kind: result.scamKind,
    signal_ids: [...new Set(result.signals.map(({ id }) => id))],
    language: result.language,
    country,
    engine_version: result.engineVersion,
  };
}

/** Charges scans and stores them, both or neither. Scans that arrive together share one transaction. */
@Injectable()
export class ScanLedger {
  private readonly batcher = new Batcher<LedgerEntry, ProblemError | undefined>(
    (entries) => this.database.transaction((transaction) => this.settle(transaction, entries)),
    { max: MAX_BATCH },
  );

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  /** Resolves once the scan is committed. A scan whose id is already stored is not charged again. */
  async record(entry: LedgerEntry): Promise<void> {
    const refusal = await this.batcher.add(entry);
    if (refusal) throw refusal;
  }

  private async settle(transaction: Sql, entries: LedgerEntry[]): Promise<(ProblemError | undefined)[]> {
    const usage = await lockUsage(
      transaction,
      entries.flatMap(({ allowances }) => allowances),
    );
    // Read after the lock: a retry on another replica holds the same counters, so it has committed by now.
    const stored = await transaction.query<{ id: string }>('SELECT id FROM scan.scans WHERE id = ANY ($1)', [
      entries.map(({ result }) => result.id),
    ]);
    const charged = new Set(stored.map(({ id }) => id));
    const accepted: LedgerEntry[] = [];
    const refusals = entries.map((entry) => {
      if (charged.has(entry.result.id)) return undefined;
      if (Date.now() + REPLY_MARGIN_MS > entry.deadline) return unavailable();
      const refusal = usage.charge(entry.allowances);
      if (refusal) return refusal;
      charged.add(entry.result.id);
      accepted.push(entry);
      return undefined;
    });
    if (accepted.length > 0) {
      await saveUsage(transaction, usage);
      await this.insert(transaction, accepted);
      await this.announceThreats(transaction, accepted);
    }
    return refusals;
  }

  private async insert(transaction: Sql, entries: LedgerEntry[]): Promise<void> {
    const columns = `id, content_type, excerpt, risk_level, score, confidence, scam_kind, signal_ids, language, country,
      engine_version`;
    await transaction.query(
      `INSERT INTO scan.scans (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::scan.scans, $1)`,
      [JSON.stringify(entries.map(toRow))],
    );
  }

  private announceThreats(transaction: Sql, entries: LedgerEntry[]): Promise<void> {
    const events = entries
      .filter(({ result }) => result.riskLevel === 'high')
      .map(({ result: { id, contentType, scamKind }, country, requestId }) => ({
        key: id,
        version: 1,
        requestId,
        data: { scanId: id, contentType, scamKind: scamKind ?? undefined, country },
      }));
    return this.outbox.add(transaction, THREAT_DETECTED, events);
  }
}

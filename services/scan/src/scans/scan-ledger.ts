import { Injectable } from '@nestjs/common';
import type { ProblemError } from '@scamsieve/contracts/problems';
import { THREAT_DETECTED } from '@scamsieve/contracts/scan/events';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import type { RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import { Batcher } from '@scamsieve/platform/batcher';
import { Database, type Sql } from '@scamsieve/platform/database/database';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { unavailable, type RequestContext } from '@scamsieve/platform/requests/envelope';
import { AlertEvents, isWorthTelling } from '../alerts/alert-events.ts';
import type { Allowance } from '../quota/allowances.ts';
import { lockUsage, saveUsage } from '../quota/counters.ts';
import type { Earning } from '../scores/earning.ts';

const MAX_BATCH = 500;
/** The time left for the commit and the reply. A scan with less is not charged, as its result would come too late. */
export const REPLY_MARGIN_MS = 250;

const COLUMNS =
  'id, user_id, content_type, excerpt, risk_level, score, confidence, scam_type, scam_kind, signal_ids, language, engine_version, brand, checked_in, fingerprint, is_pro, time_zone';
const STORE = `
  INSERT INTO scan.scans AS scan (${COLUMNS}) SELECT ${COLUMNS} FROM json_populate_recordset(NULL::scan.scans, $1)
  ORDER BY id
  ON CONFLICT (id) DO UPDATE SET version = scan.version + 1, (${COLUMNS}) = (${COLUMNS.replace(/\w+/gu, 'excluded.$&')})
  WHERE (scan.score, scan.signal_ids) <> (excluded.score, excluded.signal_ids)
  RETURNING id, version`;

export interface LedgerEntry extends RequestContext {
  /** Absent for a guest. */
  userId?: string;
  /** The same, if the user has Pro. */
  proId?: string;
  alertLevel?: RiskLevel;
  /** A country. It is stored only with a high verdict, for the map. */
  checkedIn?: string;
  result: ScanResult;
  excerpt: string;
  allowances: Allowance[];
  earning?: Earning;
}

function toRow({ userId, checkedIn, result, excerpt, earning }: LedgerEntry): object {
  return {
    id: result.id,
    user_id: userId,
    content_type: result.contentType,
    excerpt,
    risk_level: result.riskLevel,
    score: result.score,
    confidence: result.confidence,
    scam_type: result.scamType,
    scam_kind: result.scamKind,
    signal_ids: [...new Set(result.signals.map(({ id }) => id))],
    language: result.language,
    engine_version: result.engineVersion,
    brand: result.imitatedBrand,
    checked_in: result.riskLevel === 'high' ? checkedIn : undefined,
    ...earning,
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
    private readonly alerts: AlertEvents,
  ) {}

  /** Resolves once the scan is committed. A scan whose id is already stored is revised, not charged again. */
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
    const accepted = new Map<string, LedgerEntry>();
    const refusals = entries.map((entry) => {
      const { id } = entry.result;
      if (Date.now() + REPLY_MARGIN_MS > entry.deadline) return unavailable();
      const refusal = charged.has(id) || accepted.has(id) ? undefined : usage.charge(entry.allowances);
      if (!refusal) accepted.set(id, entry);
      return refusal;
    });
    await saveUsage(transaction, usage);
    await this.store(transaction, [...accepted.values()]);
    return refusals;
  }

  /** Writes the verdicts that are new or changed, and announces the high ones among them. */
  private async store(transaction: Sql, entries: LedgerEntry[]): Promise<void> {
    const written = await transaction.query<{ id: string; version: number }>(STORE, [
      JSON.stringify(entries.map(toRow)),
    ]);
    const versions = new Map(written.map(({ id, version }) => [id, version]));
    const threats = entries.flatMap(({ result: { id, riskLevel, contentType, scamKind }, proId, requestId }) => {
      const version = versions.get(id);
      if (riskLevel !== 'high' || version === undefined) return [];
      const data = { scanId: id, contentType, scamKind: scamKind ?? undefined, userId: proId };
      return { key: id, version, requestId, data };
    });
    await this.outbox.add(transaction, THREAT_DETECTED, threats);
    const rated = entries.flatMap(({ proId, alertLevel, result, excerpt }) => {
      const version = versions.get(result.id);
      if (!proId || !version || !isWorthTelling(result.riskLevel, version, alertLevel)) return [];
      return { userId: proId, version, result, excerpt };
    });
    await this.alerts.rated(transaction, rated);
  }
}

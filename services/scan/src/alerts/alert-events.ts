import { LOW_SCANS_LISTED, SCANS_RATED } from '@scamsieve/contracts/alerts/events';
import type { AlertScan, Confirmation } from '@scamsieve/contracts/alerts/facts';
import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { RISK_LEVELS, type RiskLevel } from '@scamsieve/contracts/scan/vocabulary';
import type { Sql } from '@scamsieve/platform/database/database';
import type { Outbox } from '@scamsieve/platform/events/outbox';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { redactReason } from '../shares/shared-result.ts';

const MOST_REASONS = 5;

export interface RatedScan {
  userId: string;
  version: number;
  result: ScanResult;
  excerpt: string;
}

/** A revision is told at any level, because it may take back an alert that waits. */
export function isWorthTelling(rating: RiskLevel, version: number, wanted: RiskLevel | undefined): boolean {
  return wanted !== undefined && (version > 1 || RISK_LEVELS.indexOf(rating) >= RISK_LEVELS.indexOf(wanted));
}

function toAlertScan({ result, version, excerpt }: RatedScan): AlertScan {
  const { id, contentType, riskLevel, scamKind, imitatedBrand, signals, redFlags, language } = result;
  return {
    id,
    version,
    contentType,
    excerpt,
    riskLevel,
    scamKind: scamKind ?? undefined,
    brand: imitatedBrand,
    signalIds: [...new Set(signals.map((signal) => signal.id))],
    reasons: { language, texts: redFlags.slice(0, MOST_REASONS).map(redactReason) },
    scannedAt: new Date().toISOString(),
  };
}

/** Tells the notifications service what may be worth a mail. It has the last word, at sending. */
export class AlertEvents {
  private readonly sealer: Sealer | undefined;

  /** Without the keys, nothing is told. */
  constructor(
    private readonly outbox: Outbox,
    sealKeys: string[] | undefined,
  ) {
    this.sealer = sealKeys && new Sealer(sealKeys);
  }

  rated(transaction: Sql, scans: RatedScan[]): Promise<void> {
    const items = scans.map((scan) => ({ userId: scan.userId, item: toAlertScan(scan) }));
    return this.add(transaction, SCANS_RATED, items);
  }

  listed(transaction: Sql, found: { userId: string; item: Confirmation }[]): Promise<void> {
    return this.add(transaction, LOW_SCANS_LISTED, found);
  }

  /** One event for each user, so that a batch of scans costs no more than one. */
  private async add(sql: Sql, type: typeof SCANS_RATED, items: { userId: string; item: object }[]): Promise<void> {
    const { sealer } = this;
    if (!sealer || items.length === 0) return;
    const byUser = new Map<string, object[]>(items.map(({ userId }) => [userId, []]));
    for (const { userId, item } of items) byUser.get(userId)?.push(item);
    const events = [...byUser].map(([userId, own]) => {
      return { key: userId, version: 1, data: { userId, sealed: sealer.seal(JSON.stringify(own)).toString('base64') } };
    });
    await this.outbox.add(sql, type, events);
  }
}

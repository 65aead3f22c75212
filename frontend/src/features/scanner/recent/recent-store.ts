import { scanResultSchema, type ScanResult } from '@scamsieve/contracts/scan/result';
import { boolean, number, object, string, type InferType } from 'yup';
import { readStored, writeStored } from '../../../shared/storage.ts';

// The format's version is part of the name. A new format takes a new name, and goes on reading this one.
export const STORED_AS = 'recent-scans.v1';
export const EXCERPT_LENGTH = 100;
const MAX_SCANS = 5;
const LATEST_DATE = 8.64e15;

const recentScanSchema = object({
  content: string().defined(),
  isExcerpt: boolean().required(),
  result: scanResultSchema.required(),
  timestamp: number().min(0).max(LATEST_DATE).required(),
});

export type RecentScan = InferType<typeof recentScanSchema>;

export function toRecentScan(content: string, result: ScanResult, timestamp: number): RecentScan {
  // Cut by code point, so that no emoji is split.
  const excerpt = Array.from(content.slice(0, 2 * EXCERPT_LENGTH))
    .slice(0, EXCERPT_LENGTH)
    .join('');
  return { content: excerpt, isExcerpt: excerpt.length < content.length, result, timestamp };
}

function isSameScan(a: RecentScan, b: RecentScan): boolean {
  if (a.result.id === b.result.id) return true;
  // Excerpts prove nothing: different messages can start alike.
  return !a.isExcerpt && !b.isExcerpt && a.content === b.content && a.result.contentType === b.result.contentType;
}

/** Newest first. A repeated or refined scan replaces its earlier entry. */
export function withScan(scans: RecentScan[], scan: RecentScan): RecentScan[] {
  return [scan, ...scans.filter((earlier) => !isSameScan(earlier, scan))].slice(0, MAX_SCANS);
}

/** Leaves out any entry that is damaged, and keeps the rest. */
export function loadRecentScans(): RecentScan[] {
  try {
    const stored: unknown = JSON.parse(readStored(STORED_AS) ?? '[]');
    if (!Array.isArray(stored)) return [];
    return stored.filter((entry): entry is RecentScan =>
      recentScanSchema.required().isValidSync(entry, { strict: true }),
    );
  } catch {
    return [];
  }
}

/** False when the browser refused. */
export function saveRecentScans(scans: RecentScan[]): boolean {
  return writeStored(STORED_AS, scans.length > 0 ? JSON.stringify(scans) : undefined);
}

import type { ScanResult } from '@scamsieve/contracts/scan/result';
import { readStored, writeStored } from '../../../shared/storage.ts';
import type { Attempt, ShownScan } from '../scan-state.ts';
import { isRecentScan } from './stored-shape.ts';

// The format's version is part of the name. A new format takes a new name, and goes on reading this one.
export const STORED_AS = 'recent-scans.v1';
export const EXCERPT_LENGTH = 100;
export const MAX_SCANS = 5;

export interface RecentScan extends ShownScan {
  timestamp: number;
}

export function toRecentScan(attempt: Attempt, result: ScanResult, timestamp: number): RecentScan {
  const whole = attempt.request.content;
  // Cut by code point, so that no emoji is split.
  const content = Array.from(whole).slice(0, EXCERPT_LENGTH).join('');
  return { content, result, timestamp, ...(content === whole && { attempt }) };
}

/** Newest first. A repeated or refined scan replaces its earlier entry. */
export function withScan(scans: RecentScan[], scan: RecentScan): RecentScan[] {
  return [scan, ...scans.filter((earlier) => earlier.result.id !== scan.result.id)].slice(0, MAX_SCANS);
}

/** Leaves out any entry that is damaged, and keeps the rest. */
export function loadRecentScans(): RecentScan[] {
  try {
    const stored: unknown = JSON.parse(readStored(STORED_AS) ?? '[]');
    if (!Array.isArray(stored)) return [];
    return stored.filter((entry): entry is RecentScan => isRecentScan(entry));
  } catch {
    return [];
  }
}

/** False when the browser refused. */
export function saveRecentScans(scans: RecentScan[]): boolean {
  return writeStored(STORED_AS, scans.length > 0 ? JSON.stringify(scans) : undefined);
}

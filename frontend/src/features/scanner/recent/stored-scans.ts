import { isOwnListSignal } from '@scamsieve/contracts/history/limits';
import type { HistoryItem } from '@scamsieve/contracts/scan/history';
import type { Language } from '@scamsieve/contracts/languages';
import type { Signal } from '@scamsieve/contracts/scan/result';
import { devicePlaceOf } from '../device/place.ts';
import { MAX_SCANS, type RecentScan } from './recent-store.ts';

const NO_WORDS = { analysis: '', redFlags: [], recommendation: '', nextSteps: [] };

/** What can still be shown of a scan that only the server has. `language` is that of its words. */
export function fromHistory(
  item: HistoryItem,
  language: Language,
  notes: { ownList: string; number: string },
): RecentScan {
  const { content, detectedAt, signalIds, labels, words = NO_WORDS, ...verdict } = item;
  const signals: Signal[] = [
    ...words.redFlags.map((message) => ({ id: 'history', message, tone: 'warning' as const })),
    ...signalIds.filter(isOwnListSignal).map((id) => ({ id, message: notes.ownList, tone: 'neutral' as const })),
  ];
  const result = { ...verdict, ...words, signals, notChecked: [], questions: [], language };
  const shown = verdict.contentType === 'phone' ? notes.number : content;
  return { content: shown, result, timestamp: Date.parse(detectedAt), source: 'history' };
}

/** The account's latest scans, and those made on this device. Where the device has its own copy, that is fuller. */
export function mergeRecent(stored: RecentScan[], local: RecentScan[]): RecentScan[] {
  const fuller = (scan: RecentScan): RecentScan => {
    const copy = local.find(({ result }) => result.id === scan.result.id);
    return copy ? { ...copy, timestamp: scan.timestamp } : scan;
  };
  return [...stored.map(fuller), ...local.filter(({ result }) => devicePlaceOf(result))]
    .sort((a, b) => b.timestamp - a.timestamp)
    .slice(0, MAX_SCANS);
}

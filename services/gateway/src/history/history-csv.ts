import type { History, HistoryItem } from '@scamsieve/contracts/scan/history';
import { csvCell } from '../reports/export-files.ts';

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const COLUMNS = ['Date', 'Content Type', 'Content', 'Risk Level', 'Confidence', 'Scam Type', 'Analysis'];

const line = (cells: string[]): string => `${cells.map(csvCell).join()}\r\n`;

/** The file, a page at a time. If a page fails, the download breaks off, so nobody takes a part for the whole. */
export async function* writeHistory(
  first: History,
  next: (cursor: string) => Promise<History>,
  timeZone: string | undefined,
): AsyncGenerator<string> {
  // Swedish writes "2026-01-31 17:05:00", which spreadsheets of every country read as that time.
  const time = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  const row = ({ detectedAt, contentType, content, riskLevel, confidence, scamType, words }: HistoryItem): string =>
    line([
      time.format(new Date(detectedAt)),
      contentType,
      content,
      riskLevel,
      `${Math.round(confidence * 100)}%`,
      scamType ?? '',
      words?.analysis ?? '',
    ]);

  yield BYTE_ORDER_MARK + line(COLUMNS);
  for (let page = first; ; page = await next(page.nextCursor)) {
    yield page.items.map(row).join('');
    if (page.nextCursor === null) return;
  }
}

import { isListedHost, isListedNumber } from '@scamsieve/contracts/lists/listings';
import type { ListedItem } from '@scamsieve/contracts/reports/operations';
import type { ExportFile } from '@scamsieve/contracts/reports/report';

interface Format {
  mediaType: string;
  head: string;
  /** Empty for what this format cannot say. */
  line(item: ListedItem): string;
}

const TEXT = 'text/plain; charset=utf-8';
const ABOUT = 'Scams confirmed by the moderators of this ScamSieve server';

const isDomain = (value: string): boolean => isListedHost(value) && !/^[\d.]+$/u.test(value);

/** These have meanings of their own in a rule. */
const forAdblock = (value: string): string =>
  value.replace(/[*^|$#]/gu, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** Where a formula could begin. A spreadsheet that splits at semicolons or tabs pays no heed to our quotes. */
const FORMULA = /(?<=^|[;\t\r\n])(?=[\t\r]|[ "]*[=+\-@＝＋－＠])/gu;

/** RFC 4180, and a spreadsheet takes nothing for a formula. */
export function csvCell(text: string): string {
  const harmless = text.replace(FORMULA, "'");
  return /[",;\r\n]/u.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

function csvRow({ value, type, listedAt, expiresAt }: ListedItem): string {
  const kind = isListedNumber(value) ? 'phone' : isListedHost(value) ? 'host' : 'page';
  return `${[value, kind, type, listedAt, expiresAt].map(csvCell).join()}\r\n`;
}

export const FORMATS: Record<ExportFile, Format> = {
  'domains.txt': { mediaType: TEXT, head: '', line: ({ value }) => (isDomain(value) ? `${value}\n` : '') },
  'hosts.txt': {
    mediaType: TEXT,
    head: `# ${ABOUT}\n`,
    line: ({ value }) => (isDomain(value) ? `0.0.0.0 ${value}\n` : ''),
  },
  'adblock.txt': {
    mediaType: TEXT,
    head: `[Adblock Plus 2.0]\n! Title: ${ABOUT}\n! Expires: 1 hours\n`,
    line: ({ value }) => (isListedNumber(value) ? '' : `||${forAdblock(value)}^\n`),
  },
  'entries.csv': {
    mediaType: 'text/csv; charset=utf-8',
    head: 'value,kind,type,listed_at,expires_at\r\n',
    line: csvRow,
  },
};

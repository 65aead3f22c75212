import type { Span } from '../text/span.ts';
import type { ParsedNumber } from './parse-number.ts';

export interface FoundPhone {
  span: Span;
  /** The characters under `span`, exactly as they were written. */
  raw: string;
  /** Kept from the search, because parsing is the slow step. */
  parsed?: ParsedNumber;
}

/** Reads a whole input as one number, which may have a name beside it. */
export function wholePhone(content: string): FoundPhone {
  const raw = content.trim();
  const start = content.length - content.trimStart().length;
  return { span: { start, end: start + raw.length }, raw };
}

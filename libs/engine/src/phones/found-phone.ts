import type { Span } from '../text/span.ts';

export interface FoundPhone {
  span: Span;
  /** The characters under `span`, exactly as they were written. */
  raw: string;
}

/** Reads a whole input as one number, which may have a name beside it. */
export function wholePhone(content: string): FoundPhone {
  const raw = content.trim();
  const start = content.length - content.trimStart().length;
  return { span: { start, end: start + raw.length }, raw };
}

import type { Span } from '../text/span.ts';

export interface FoundLink {
  span: Span;
  /** The characters under `span`, exactly as they were written. */
  raw: string;
  /** What the reader sees in the link's place: an anchor's text, or the address before `<target>`. */
  shown?: { text: string; span: Span };
}

const WRAPPING = /^(?:<.*>|".*"|'.*'|“.*”|\(.*\))$/su;

/** Reads a whole input as one link, whatever its scheme and even if it is no address at all. */
export function wholeLink(content: string): FoundLink {
  const trimmed = content.trim();
  const margin = WRAPPING.test(trimmed) ? 1 : 0;
  const raw = trimmed.slice(margin, trimmed.length - margin);
  const start = content.length - content.trimStart().length + margin;
  return { span: { start, end: start + raw.length }, raw };
}

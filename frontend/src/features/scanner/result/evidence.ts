import type { Signal } from '@scamsieve/contracts/scan/result';
import { SIGNAL_TONES, type SignalTone } from '@scamsieve/contracts/scan/vocabulary';

interface Span {
  start: number;
  end: number;
}

export interface Reason {
  message: string;
  tone: SignalTone;
  spans: Span[];
  /** Ties the reason to its highlights. Absent when it points at nothing in the text. */
  number?: number;
}

export interface Segment {
  start: number;
  text: string;
  /** The gravest tone among the reasons that cover it. Absent for plain text. */
  tone?: SignalTone;
  /** The numbers of the reasons to print after it. */
  numbers: number[];
}

// Chinese, Japanese and Thai have no spaces, so any of their characters ends a word.
const WORD_BREAK = /[\s\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}，！？；：]/u;

function spanOf({ start, end }: Signal, content: string): Span | undefined {
  if (start === undefined || end === undefined) return undefined;
  // A recent scan keeps only the start of its text, so evidence can lie beyond it.
  const clippedEnd = Math.min(end, content.length);
  return start < clippedEnd ? { start, end: clippedEnd } : undefined;
}

/** One reason for each distinct message, warnings first, numbered in that order. */
export function toReasons(signals: Signal[], content: string): Reason[] {
  const reasons = new Map<string, Reason>();
  for (const tone of SIGNAL_TONES) {
    for (const signal of signals.filter((candidate) => candidate.tone === tone)) {
      const reason = reasons.get(signal.message) ?? { message: signal.message, tone, spans: [] };
      const span = spanOf(signal, content);
      if (span) reason.spans.push(span);
      reasons.set(signal.message, reason);
    }
  }
  let count = 0;
  return Array.from(reasons.values(), (reason) => (reason.spans.length > 0 ? { ...reason, number: ++count } : reason));
}

/** A number waits for the end of the word, so as not to break up a link. */
function endOfWord(content: string, from: number): number {
  if (/\s/u.test(content.charAt(from - 1))) return from;
  const length = content.slice(from).search(WORD_BREAK);
  return length < 0 ? content.length : from + length;
}

/** Cuts `content` into plain and highlighted pieces. Joined, they are `content` again, however spans overlap. */
export function toSegments(content: string, reasons: Reason[]): Segment[] {
  const marks = reasons.flatMap(({ spans, tone, number }) =>
    spans.map((span) => ({ ...span, tone, number, numberAt: endOfWord(content, span.end) })),
  );
  const cuts = new Set([0, content.length, ...marks.flatMap(({ start, end, numberAt }) => [start, end, numberAt])]);
  const segments: Segment[] = [];
  let start = 0;
  for (const end of Array.from(cuts)
    .sort((a, b) => a - b)
    .slice(1)) {
    const covering = marks.filter((mark) => mark.start <= start && end <= mark.end);
    const tone = SIGNAL_TONES.find((candidate) => covering.some((mark) => mark.tone === candidate));
    const numbers = [...new Set(marks.flatMap(({ number, numberAt }) => (number && numberAt === end ? [number] : [])))];
    const last = segments.at(-1);
    const continues = last && last.tone === tone && last.numbers.length === 0;
    if (continues) Object.assign(last, { text: content.slice(last.start, end), numbers });
    else segments.push({ start, text: content.slice(start, end), tone, numbers });
    start = end;
  }
  return segments;
}

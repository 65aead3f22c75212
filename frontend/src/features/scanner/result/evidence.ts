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
  /** The numbers to print after it. They wait for the end of a highlight, so as not to break up a link. */
  numbers: number[];
}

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

/** Cuts `content` into plain and highlighted pieces. Joined, they are `content` again, however spans overlap. */
export function toSegments(content: string, reasons: Reason[]): Segment[] {
  const edges = reasons
    .flatMap((reason) =>
      reason.spans.flatMap(({ start, end }) => [
        { at: start, step: 1, reason },
        { at: end, step: -1, reason },
      ]),
    )
    .sort((a, b) => a.at - b.at);
  const depth: Record<SignalTone, number> = { warning: 0, neutral: 0, reassuring: 0 };
  const segments: Segment[] = [];
  const waiting = new Set<number>();
  let position = 0;

  function cutAt(end: number): void {
    if (end === position) return;
    const tone = SIGNAL_TONES.find((candidate) => depth[candidate] > 0);
    const text = content.slice(position, end);
    const last = segments.at(-1);
    if (last && last.tone === tone && last.numbers.length === 0) last.text += text;
    else segments.push({ start: position, text, tone, numbers: [] });
    position = end;
  }

  for (const { at, step, reason } of edges) {
    cutAt(at);
    depth[reason.tone] += step;
    if (step < 0 && reason.number) waiting.add(reason.number);
    if (SIGNAL_TONES.every((tone) => depth[tone] === 0)) {
      segments.at(-1)?.numbers.push(...Array.from(waiting).sort((a, b) => a - b));
      waiting.clear();
    }
  }
  cutAt(content.length);
  return segments;
}

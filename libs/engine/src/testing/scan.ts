import type { ScanRequest } from '@scamsieve/contracts/scan/request';
import type { Verdict } from '@scamsieve/contracts/scan/result';
import { createEngine } from '../engine.ts';

const rulesOnly = createEngine();

/** Scans without models, as a message unless told otherwise. */
export const scan = (content: string, more: Partial<ScanRequest> = {}): Verdict =>
  rulesOnly.scan({ content, contentType: 'message', ...more });

export const signalIds = ({ signals }: Verdict): string[] => signals.map(({ id }) => id);

/** The characters that a signal points at. */
export function evidenceFor(id: string, content: string): string | undefined {
  const signal = scan(content).signals.find((candidate) => candidate.id === id);
  return signal?.start === undefined ? undefined : content.slice(signal.start, signal.end);
}

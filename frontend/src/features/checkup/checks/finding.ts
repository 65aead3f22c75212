import type { BrowserFacts } from '@scamsieve/contracts/checkup/bridge';
import type { Outcome } from '@scamsieve/contracts/checkup/checks';

export type WhyUnchecked =
  'needsExtension' | 'declined' | 'noList' | 'notFromHere' | 'noFile' | 'unanswered' | 'failed';

export interface Result extends Pick<Outcome, 'status'> {
  why?: WhyUnchecked;
  /** The reader said so; it was not measured. */
  isTold?: boolean;
  /** The extensions or files that it is about. They never leave the device. */
  names?: string[];
}

export type Finding = Outcome & Result;

/** What the extension answered, or why it did not. */
export type Facts = BrowserFacts | 'needsExtension' | 'declined';

export const QUESTIONS = ['remote_control', 'app_from_link'] as const;

export interface Answers extends Partial<Record<(typeof QUESTIONS)[number], boolean>> {
  file?: File;
}

export const unchecked = (why: WhyUnchecked): Result => ({ status: 'unchecked', why });

export const warnIf = (isFound: boolean): Result => ({ status: isFound ? 'warning' : 'safe' });

export const naming = (names: string[], status: 'warning' | 'danger'): Result =>
  names.length > 0 ? { status, names: names.toSorted() } : { status: 'safe' };

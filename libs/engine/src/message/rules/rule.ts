import type { Span } from '../../text/span.ts';
import type { MessageSignalId } from '../signals.ts';
import type { Wording } from '../wording.ts';

/** What a message holds besides its words. */
export interface Contents {
  /** A link that is neither a known brand's nor an institution's. */
  outsideLink: Span | undefined;
  /** A number that is not a known helpline. */
  phone: Span | undefined;
  wallet: Span | undefined;
}

/** Returns the evidence when its signal fires. */
export type Rule = (text: Wording, contents: Contents) => Span | undefined;

export type Rules = Partial<Record<MessageSignalId, Rule>>;

/** Distances in words. They are bounded so that the far parts of a long mail do not combine. */
export const PHRASE = 5;
export const SENTENCE = 14;
export const PASSAGE = 45;

import type { Span } from '../../text/span.ts';
import type { MessageSignalId } from '../signals.ts';
import type { Wording } from '../wording.ts';

/** What a message holds besides its words. */
export interface Contents {
  /** Whether its links all belong to known brands or institutions, or some lead elsewhere. */
  links: 'none' | 'official' | 'outside';
  /** A number that is not a known helpline. */
  phone: Span | undefined;
  wallet: Span | undefined;
}

/** Returns the evidence when its signal fires. */
export type Rule = (text: Wording, contents: Contents) => Span | false | undefined;

export type Rules = Partial<Record<MessageSignalId, Rule>>;

/** Distances in words. They are bounded so that the far parts of a long mail do not combine. */
export const ADJACENT = 4;
export const PHRASE = 8;
export const SENTENCE = 14;
export const PARAGRAPH = 28;
export const PASSAGE = 45;
export const LETTER = 90;

/** Copying a mail's text loses its links, so "click here" stands for one that cannot be seen. */
export const leadsOutside = (text: Wording, { links }: Contents): boolean =>
  links === 'outside' || (links === 'none' && text.says('click') !== undefined);

import type { LinkSignalId } from '../signals.ts';

/** A finding about an address, before it is placed in the text that the reader pasted. */
export interface Clue {
  id: LinkSignalId;
  /** The characters that raised it, in lower case. The host when absent. */
  evidence?: string;
  /** The evidence stands after the host. */
  inPath?: boolean;
  values?: Record<string, string>;
}

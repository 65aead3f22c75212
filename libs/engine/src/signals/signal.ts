import type { ScamKind, SignalTone } from '@scamsieve/contracts/scan/vocabulary';
import type { Span } from '../text/span.ts';

/** An entry in a catalogue of signals. Its key there is its lasting id, such as `link.brand_in_subdomain`. */
export interface SignalRule {
  /** Of the signals in one group only the heaviest counts, so one fact counts once. */
  group: string;
  /** Log-odds added to the score: positive warns, negative reassures, zero only informs. */
  weight: number;
  tone: SignalTone;
  /** The kind of scam that this signal points to. */
  kind?: ScamKind;
}

/** A signal that fired. */
export interface Finding<Id extends string = string> {
  id: Id;
  /** The evidence, as offsets into the text that the check was given. */
  span?: Span;
  /** Values for the `{placeholders}` in the signal's text. */
  values?: Record<string, string>;
}

import type { Finding } from '../../signals/signal.ts';
import type { Span } from '../../text/span.ts';
import type { FoundLink } from '../found-link.ts';
import { refang, type Refanged } from '../refang.ts';
import type { LinkSignalId } from '../signals.ts';
import type { Clue } from './clue.ts';

const AUTHORITY = /^((?:(?:https?|ftp):)?[/\\]*)([^/\\?#]*)/i;

/** A link as it was written, which knows where in the content each of its parts stands. */
export class WrittenLink {
  readonly text: string;
  readonly #refanged: Refanged;
  readonly #offset: number;
  readonly #lowerCase: string;
  readonly #userInfoStart: number;
  readonly #hostStart: number;
  readonly #hostEnd: number;

  constructor({ raw, span }: FoundLink) {
    this.#refanged = refang(raw);
    this.#offset = span.start;
    this.text = this.#refanged.text;
    // "İ" is the one letter whose lower case is longer.
    this.#lowerCase = this.text.replaceAll('İ', 'i').toLowerCase();
    const [, scheme = '', authority = ''] = AUTHORITY.exec(this.text) ?? [];
    this.#userInfoStart = scheme.length;
    this.#hostStart = scheme.length + authority.lastIndexOf('@') + 1;
    this.#hostEnd = scheme.length + authority.length;
  }

  get host(): string {
    return this.text.slice(this.#hostStart, this.#hostEnd);
  }

  get hostSpan(): Span {
    return this.#span(this.#hostStart, this.#hostEnd);
  }

  get userInfoSpan(): Span {
    return this.#span(this.#userInfoStart, this.#hostStart);
  }

  /** Places a clue on its evidence, or on the host or path where that is encoded. `carried` is a host in the path. */
  place({ id, evidence, inPath, values }: Clue, carried?: string): Finding<LinkSignalId> {
    const [start, end] = this.#rangeOf(inPath === true, carried);
    const within = this.#lowerCase.slice(start, end);
    const index =
      evidence === undefined
        ? -1
        : id === 'link.risky_ending'
          ? within.lastIndexOf(evidence)
          : within.indexOf(evidence);
    const span =
      evidence && index >= 0 ? this.#span(start + index, start + index + evidence.length) : this.#span(start, end);
    return values ? { id, span, values } : { id, span };
  }

  #rangeOf(inPath: boolean, carried: string | undefined): [number, number] {
    if (carried === undefined) return inPath ? [this.#hostEnd, this.text.length] : [this.#hostStart, this.#hostEnd];
    const start = this.#lowerCase.indexOf(carried, this.#hostEnd);
    if (start < 0) return [0, this.text.length];
    return inPath ? [start + carried.length, this.text.length] : [start, start + carried.length];
  }

  #span(from: number, to: number): Span {
    const { start, end } =
      from < to ? this.#refanged.toOriginal(from, to) : this.#refanged.toOriginal(0, this.text.length);
    return { start: start + this.#offset, end: end + this.#offset };
  }
}

import { classOf, CYRILLIC, DIGIT, GREEK, LATIN } from './characters.ts';
import { composesBackwards, foldCharacter } from './fold.ts';
import { repairDigits, repairScripts } from './look-alikes.ts';
import { readEntity, readTag } from './markup.ts';
import { findLetterGaps } from './spaced-letters.ts';
import type { Span } from './span.ts';

/** Stands in normalised text for each masked span. */
export const MASK = '\ufffc';

const SPACE = 0x20;
const CHUNK = 4096;

export interface NormalText {
  /** Lower case, with no accents, invisible characters or markup, and one space for any run of blanks. */
  text: string;
  /** Where a non-empty range of `text` came from in the original. */
  spanOf(start: number, end: number): Span;
  /** The position in `text` of an offset into the original. */
  indexOf(offset: number): number;
  /** Latin words that were written with another script's letters, as offsets into the original. */
  disguised: Span[];
  /** Invisible characters between two Latin letters, where no spelling needs them. */
  hidden: Span[];
}

/** UTF-16 units, each with the range of the original that it came from. */
class Units {
  codes: number[] = [];
  starts: number[] = [];
  ends: number[] = [];
  /** One bit for each class of character met. */
  classes = 0;

  add(code: number, start: number, end: number): void {
    const last = this.codes.length - 1;
    if (code === SPACE && last < 0) return;
    const merged = last < 0 ? undefined : merge(this.codes[last] ?? 0, code);
    if (merged === undefined) {
      this.codes.push(code);
      this.starts.push(start);
      this.ends.push(end);
      this.classes |= 1 << classOf(code);
    } else {
      this.codes[last] = merged;
      this.ends[last] = end;
    }
  }

  remove(positions: readonly number[]): void {
    if (positions.length === 0) return;
    const removed = new Set(positions);
    const kept = (_: number, index: number): boolean => !removed.has(index);
    this.codes = this.codes.filter(kept);
    this.starts = this.starts.filter(kept);
    this.ends = this.ends.filter(kept);
  }

  indexOf(offset: number): number {
    let low = 0;
    for (let high = this.codes.length; low < high;) {
      const middle = (low + high) >>> 1;
      if ((this.ends[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  has(kind: number): boolean {
    return (this.classes & (1 << kind)) !== 0;
  }
}

function merge(previous: number, code: number): number | undefined {
  if (code === SPACE) return previous === SPACE ? SPACE : undefined;
  if (!composesBackwards(code)) return undefined;
  const composed = String.fromCharCode(previous, code).normalize('NFC');
  return composed.length === 1 ? composed.charCodeAt(0) : undefined;
}

// Soft hyphens are left out: editors add them to long words unasked.
const isInvisible = (codePoint: number): boolean =>
  (codePoint >= 0x200b && codePoint <= 0x206f) || codePoint === 0xfeff || codePoint >= 0xe0000;

function foldAll(content: string, masked: readonly Span[], hidden: Span[]): Units {
  const units = new Units();
  let nextMask = 0;
  let invisibleFrom = -1;
  for (let start = 0, end; start < content.length; start = end) {
    const mask = masked[nextMask];
    if (mask && mask.start <= start) {
      end = Math.max(start, mask.end);
      if (end > start) units.add(MASK.charCodeAt(0), start, end);
      nextMask++;
      continue;
    }
    let codePoint = content.codePointAt(start);
    end = start + (codePoint !== undefined && codePoint > 0xffff ? 2 : 1);
    const markup =
      codePoint === 0x3c ? readTag(content, start) : codePoint === 0x26 ? readEntity(content, start) : undefined;
    if (markup) ({ end, codePoint } = markup);
    if (codePoint === undefined) continue;

    const folded = foldCharacter(codePoint);
    if (folded === '') {
      if (invisibleFrom < 0 && isInvisible(codePoint)) invisibleFrom = start;
      continue;
    }
    if (invisibleFrom >= 0 && classOf(units.codes.at(-1)) === LATIN && classOf(folded.charCodeAt(0)) === LATIN) {
      hidden.push({ start: units.starts.at(-1) ?? 0, end });
    }
    invisibleFrom = -1;
    for (let index = 0; index < folded.length; index++) units.add(folded.charCodeAt(index), start, end);
  }
  return units;
}

function toText(codes: number[]): string {
  if (codes.length <= CHUNK) return String.fromCharCode(...codes);
  let text = '';
  for (let from = 0; from < codes.length; from += CHUNK)
    text += String.fromCharCode(...codes.slice(from, from + CHUNK));
  return text;
}

/** Undoes the ways of writing the same words differently. `masked` must be in order of position. */
export function normalise(content: string, masked: readonly Span[] = []): NormalText {
  const hidden: Span[] = [];
  const units = foldAll(content, masked, hidden);
  const spanOf = (start: number, end: number): Span => ({
    start: units.starts[start] ?? 0,
    end: units.ends[end - 1] ?? 0,
  });

  if (units.codes.at(-1) === SPACE) units.codes.pop();
  units.remove(findLetterGaps(units.codes, (index) => (units.ends[index] ?? 0) - (units.starts[index] ?? 0)));
  const disguised = units.has(CYRILLIC) || units.has(GREEK) ? repairScripts(units.codes) : [];
  if (units.has(DIGIT)) repairDigits(units.codes);

  return {
    text: toText(units.codes),
    spanOf,
    indexOf: (offset) => units.indexOf(offset),
    disguised: disguised.map(({ start, end }) => spanOf(start, end)),
    hidden,
  };
}

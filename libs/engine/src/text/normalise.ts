import { classOf, CYRILLIC, DIGIT, GREEK, LATIN } from './characters.ts';
import { foldCharacter } from './fold.ts';
import { repairDigits, repairScripts } from './look-alikes.ts';
import { readEntity, readTag } from './markup.ts';
import { findLetterGaps } from './spaced-letters.ts';
import type { Span } from './span.ts';
import { Units } from './units.ts';

/** Stands in normalised text for each masked span. */
export const MASK = '\ufffc';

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

// Soft hyphens are left out: editors add them to long words unasked.
const isInvisible = (codePoint: number): boolean =>
  (codePoint >= 0x200b && codePoint <= 0x206f) || codePoint === 0xfeff || codePoint >= 0xe0000;

/** What each ASCII character folds to, or zero where it is dropped or may start markup. */
const PLAIN = Uint8Array.from({ length: 0x80 }, (_, code) =>
  code !== 0x3c && code !== 0x26 ? foldCharacter(code).charCodeAt(0) : 0,
);

function foldAll(content: string, masked: readonly Span[], hidden: Span[]): Units {
  const units = new Units(content.length);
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
    const code = content.charCodeAt(start);
    const plain = code < PLAIN.length ? PLAIN[code] : 0;
    if (plain && invisibleFrom < 0) {
      units.add(plain, start, (end = start + 1));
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
    if (
      invisibleFrom >= 0 &&
      classOf(units.codes[units.count - 1]) === LATIN &&
      classOf(folded.charCodeAt(0)) === LATIN
    ) {
      hidden.push({ start: units.starts[units.count - 1] ?? 0, end });
    }
    invisibleFrom = -1;
    for (let index = 0; index < folded.length; index++) units.add(folded.charCodeAt(index), start, end);
  }
  units.finish();
  return units;
}

/** Undoes the ways of writing the same words differently. `masked` must be in order of position. */
export function normalise(content: string, masked: readonly Span[] = []): NormalText {
  const hidden: Span[] = [];
  const units = foldAll(content, masked, hidden);
  const spanOf = (start: number, end: number): Span => ({
    start: units.starts[start] ?? 0,
    end: units.ends[end - 1] ?? 0,
  });

  units.remove(findLetterGaps(units.codes, (index) => (units.ends[index] ?? 0) - (units.starts[index] ?? 0)));
  const disguised = units.has(CYRILLIC) || units.has(GREEK) ? repairScripts(units.codes) : [];
  if (units.has(DIGIT)) repairDigits(units.codes);

  return {
    text: units.toText(),
    spanOf,
    indexOf: (offset) => units.indexOf(offset),
    disguised: disguised.map(({ start, end }) => spanOf(start, end)),
    hidden,
  };
}

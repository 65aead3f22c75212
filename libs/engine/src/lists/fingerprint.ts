import { normalise } from '../text/normalise.ts';
import type { Span } from '../text/span.ts';

/** A gram is this many letters, or half as many Chinese, Japanese or Korean characters. */
const GRAM_WIDTH = 4;
const MOST_GRAMS = 128;
/** About nine words. Anything shorter is said by too many honest people. */
const LEAST_GRAMS = 40;
/** The share of a fingerprint that a variant must hold. */
export const LEAST_SHARE = 0.5;

const PASSED_OVER = /[^\p{L}\p{M}\p{N}•\ufffc]+/gu;
const WORDS = /[\p{L}\p{M}]+/gu;

/** A sample of a text's wording. It holds nothing of its links, numbers or masked details. */
export interface Fingerprint {
  /** Hashes, in ascending order. */
  grams: number[];
  /** How many the whole text has. */
  length: number;
}

const widthOf = (code: number): number => (code >= 0x2e80 ? 2 : 1);

/** The hash of every few letters in turn, whatever their case and spacing. None reaches across a number or a mask. */
export function gramsOf(content: string, masked: readonly Span[] = []): number[] {
  const grams: number[] = [];
  for (const [letters] of normalise(content, masked).text.replace(PASSED_OVER, '').matchAll(WORDS)) {
    for (let start = 0; start < letters.length; start++) {
      let [hash, width] = [0x811c9dc5, 0];
      for (let at = start; width < GRAM_WIDTH && at < letters.length; at++) {
        hash = Math.imul(hash ^ letters.charCodeAt(at), 0x01000193);
        width += widthOf(letters.charCodeAt(at));
      }
      if (width >= GRAM_WIDTH) grams.push(Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 2);
    }
  }
  return grams;
}

/** Undefined when the text is too short to be told from others. */
export function fingerprintOf(grams: readonly number[]): Fingerprint | undefined {
  const distinct = [...new Set(grams)].sort((a, b) => a - b);
  return distinct.length < LEAST_GRAMS ? undefined : { grams: distinct.slice(0, MOST_GRAMS), length: grams.length };
}

/** The most of a fingerprint that one stretch of the text holds. A long text holds most grams somewhere. */
export function shareHeld(grams: readonly number[], fingerprint: Fingerprint): number {
  const stretch = Math.ceil(1.5 * fingerprint.length);
  const counts = new Map(fingerprint.grams.map((gram) => [gram, 0]));
  let [held, most] = [0, 0];
  const count = (gram: number | undefined, change: 1 | -1): void => {
    const before = counts.get(gram ?? -1);
    if (before === undefined) return;
    counts.set(gram ?? -1, before + change);
    if (before === 0 || before + change === 0) held += change;
  };
  grams.forEach((gram, at) => {
    if (at >= stretch) count(grams[at - stretch], -1);
    count(gram, 1);
    most = Math.max(most, held);
  });
  return most / fingerprint.grams.length;
}

/** How many candidates are compared in full, which bounds the work for a long text. */
const MOST_COMPARED = 8;

/** Finds which of many fingerprints a text is a variant of. */
export class FingerprintIndex<Entry extends Fingerprint> {
  private readonly holders = new Map<number, number[]>();

  constructor(readonly entries: readonly Entry[]) {
    entries.forEach(({ grams }, index) => {
      for (const gram of grams) (this.holders.get(gram) ?? this.holders.set(gram, []).get(gram))?.push(index);
    });
  }

  find(grams: readonly number[]): Entry[] {
    const hits = new Uint8Array(this.entries.length);
    for (const gram of new Set(grams))
      for (const index of this.holders.get(gram) ?? []) hits[index] = (hits[index] ?? 0) + 1;
    const candidates: { entry: Entry; share: number }[] = [];
    this.entries.forEach((entry, index) => {
      const share = (hits[index] ?? 0) / entry.grams.length;
      if (share >= LEAST_SHARE) candidates.push({ entry, share });
    });
    return candidates
      .sort((a, b) => b.share - a.share)
      .slice(0, MOST_COMPARED)
      .flatMap(({ entry }) => (shareHeld(grams, entry) >= LEAST_SHARE ? [entry] : []));
  }
}

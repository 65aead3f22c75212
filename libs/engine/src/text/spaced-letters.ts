import { classOf, CodeSet, isLetter, isWordPart, unitAt } from './characters.ts';

const SEPARATORS = new CodeSet(' .-_*');
const FEWEST_LETTERS = 4;

/**
 * The positions of the separators inside words written like "v e r i f y" or "v.e.r.i.f.y".
 * `widthOf` gives a separator's length in the original, where a wider gap ends the word.
 */
export function findLetterGaps(codes: readonly number[], widthOf: (index: number) => number): number[] {
  const standsAlone = (index: number): boolean =>
    isLetter(classOf(unitAt(codes, index))) &&
    !isWordPart(classOf(unitAt(codes, index - 1))) &&
    !isWordPart(classOf(unitAt(codes, index + 1)));

  const gaps: number[] = [];
  for (let first = 0; first + 3 < codes.length; first++) {
    const separator = codes[first + 1] ?? 0;
    if (codes[first + 3] !== separator || !SEPARATORS.has(separator) || !standsAlone(first)) continue;
    let last = first;
    while (codes[last + 1] === separator && standsAlone(last + 2)) last += 2;
    if ((last - first) / 2 + 1 >= FEWEST_LETTERS) {
      let narrowest = Infinity;
      for (let gap = first + 1; gap < last; gap += 2) narrowest = Math.min(narrowest, widthOf(gap));
      for (let gap = first + 1; gap < last; gap += 2) if (widthOf(gap) === narrowest) gaps.push(gap);
    }
    // The last letter may start a run with another separator.
    first = Math.max(first, last - 1);
  }
  return gaps;
}

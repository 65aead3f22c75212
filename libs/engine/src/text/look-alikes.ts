import { classOf, CYRILLIC, DIGIT, GREEK, isWordPart, LATIN, unitAt } from './characters.ts';
import type { Span } from './span.ts';

const pairs = (table: string): [number, number][] =>
  table.split(' ').map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]);

// Lower case, so a letter is listed when either of its cases looks Latin.
const RUSSIAN = pairs('аa вb еe кk мm нh оo рp сc тt уy хx');
const OTHERS = pairs('іi јj ѕs ԁd һh ӏl ԛq ԝw үy αa βb εe ζz ηn ιi κk μm νv οo ρp τt υu χx ωw γy');

export const LATIN_TWINS: ReadonlyMap<number, number> = new Map([...RUSSIAN, ...OTHERS]);
export const DIGIT_TWINS: ReadonlyMap<number, number> = new Map(pairs('0o 1i 3e 4a 5s'));
const CYRILLIC_TWINS: ReadonlyMap<number, number> = new Map(RUSSIAN.map(([cyrillic, latin]) => [latin, cyrillic]));

const SHORTEST_DISGUISED_WORD = 3;

interface Word extends Span {
  latin: number;
  foreign: number;
  /** Letters with no twin in the other script, which show what the word really is. */
  onlyLatin: number;
  onlyForeign: number;
}

function readWords(codes: readonly number[]): Word[] {
  const words: Word[] = [];
  let word: Word | undefined;
  codes.forEach((code, index) => {
    const kind = classOf(code);
    if (!isWordPart(kind)) {
      word = undefined;
      return;
    }
    if (!word) words.push((word = { start: index, end: index, latin: 0, foreign: 0, onlyLatin: 0, onlyForeign: 0 }));
    word.end = index + 1;
    if (kind === LATIN) {
      word.latin++;
      if (!CYRILLIC_TWINS.has(code)) word.onlyLatin++;
    } else if (kind === CYRILLIC || kind === GREEK) {
      word.foreign++;
      if (!LATIN_TWINS.has(code)) word.onlyForeign++;
    }
  });
  return words;
}

function respell(codes: number[], { start, end }: Span, twins: ReadonlyMap<number, number>): void {
  for (let index = start; index < end; index++) {
    const code = codes[index] ?? 0;
    codes[index] = twins.get(code) ?? code;
  }
}

/** Puts each word back into one script, in place. Returns the Latin words that were disguised. */
export function repairScripts(codes: number[]): Span[] {
  const words = readWords(codes);
  const writtenInForeign = words.some((word) => word.onlyForeign > 0);
  const disguised: Span[] = [];
  for (const word of words) {
    if (word.foreign === 0) continue;
    if (word.onlyForeign === 0 && (word.onlyLatin > 0 || !writtenInForeign)) {
      respell(codes, word, LATIN_TWINS);
      if (word.latin > 0 && word.end - word.start >= SHORTEST_DISGUISED_WORD) disguised.push(word);
    } else if (word.onlyLatin === 0) {
      // Not reported: banks that write Russian swap these letters too, as do careless typists.
      respell(codes, word, CYRILLIC_TWINS);
    }
  }
  return disguised;
}

/** Reads "acc0unt" as "account", in place, and leaves "1min", "B2" and "a8f3k" alone. */
export function repairDigits(codes: number[]): void {
  let start = 0;
  let digits = 0;
  let readable = true;
  for (let index = 0; index <= codes.length; index++) {
    const kind = classOf(unitAt(codes, index));
    if (kind === DIGIT) {
      digits++;
      readable &&= index > start && classOf(unitAt(codes, index + 1)) === LATIN && DIGIT_TWINS.has(codes[index] ?? 0);
    } else if (kind !== LATIN) {
      if (readable && digits > 0 && index - start > 3 * digits) respell(codes, { start, end: index }, DIGIT_TWINS);
      start = index + 1;
      digits = 0;
      readable = true;
    }
  }
}

import { classOf, codeAt, CodeSet, DIGIT, isLetter, LATIN, UNSPACED } from '../text/characters.ts';
import { DIGIT_TWINS, LATIN_TWINS } from '../text/look-alikes.ts';
import { MASK } from '../text/normalise.ts';

export const GAP = 0x20;
export const NUMBER = 0x23;
export const LINK = MASK.charCodeAt(0);
const CURRENCY = 0x24;

const CURRENCY_SIGNS = new CodeSet('$€£¥₹₽₩₦₱₺₫฿');
const SENTENCE_ENDS = new CodeSet('.!?。؟।');
const CLAUSE_ENDS = new CodeSet(',;:、،؛');

// A capital I passes for an l, so the two are one key.
const LETTER_KEYS = new Uint16Array(0x600).map((_, code) => {
  const twin = LATIN_TWINS.get(code) ?? code;
  return twin === 0x6c ? 0x69 : twin;
});

/** Normalised text reduced to what phrases are matched on. The arrays run in step with `keys`. */
export interface Skeleton {
  /** Letters with their look-alikes made one, a `GAP` between words, and one key for any number or currency sign. */
  keys: number[];
  starts: number[];
  ends: number[];
  /** Words so far; a Chinese, Japanese or Korean character is half a word. */
  words: number[];
  clauses: number[];
  sentences: number[];
}

/** Whether the one or two digits from `start` stand for letters, as in "pa55word" or "cod3". */
function spellsLetters(text: string, start: number, end: number): boolean {
  return (
    end - start <= 2 &&
    DIGIT_TWINS.has(text.charCodeAt(start)) &&
    DIGIT_TWINS.has(text.charCodeAt(end - 1)) &&
    (classOf(codeAt(text, start - 1)) === LATIN || classOf(codeAt(text, end)) === LATIN)
  );
}

/** `wildcards` keeps a phrase's `*` and `#`, which in a message are only punctuation. */
export function toSkeleton(text: string, wildcards = false): Skeleton {
  // There are never more keys than characters, and arrays that grow leave much garbage.
  const column = (): number[] => new Array<number>(text.length);
  const [keys, starts, ends, words, clauses, sentences] = [column(), column(), column(), column(), column(), column()];
  let count = 0;
  let word = 0;
  let clause = 0;
  let sentence = 0;
  /** Just past the last key, if that was a letter. */
  let letterEnd = -1;

  const push = (key: number, start: number, end: number): void => {
    keys[count] = key;
    starts[count] = start;
    ends[count] = end;
    words[count] = word;
    clauses[count] = clause;
    sentences[count++] = sentence;
  };
  const pushLetter = (code: number, index: number): void => {
    if (letterEnd >= 0 && letterEnd < index) push(GAP, letterEnd, index);
    if (letterEnd !== index) word++;
    push(code < LETTER_KEYS.length ? (LETTER_KEYS[code] ?? 0) : code, index, (letterEnd = index + 1));
  };
  const pushSign = (key: number, start: number, end: number, width: number): void => {
    word += width;
    letterEnd = -1;
    push(key, start, end);
  };

  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = classOf(code);
    if (isLetter(kind)) pushLetter(code, index);
    else if (code === GAP) continue;
    else if (kind === UNSPACED) pushSign(code, index, index + 1, 0.5);
    else if (kind === DIGIT) {
      let end = index + 1;
      while (classOf(codeAt(text, end)) === DIGIT) end++;
      if (!spellsLetters(text, index, end)) pushSign(NUMBER, index, end, 0.5);
      else for (let at = index; at < end; at++) pushLetter(DIGIT_TWINS.get(text.charCodeAt(at)) ?? 0, at);
      index = end - 1;
    } else if (wildcards && text[index] === '*') pushLetter(code, index);
    else if (wildcards && code === NUMBER) pushSign(NUMBER, index, index + 1, 0.5);
    else if (CURRENCY_SIGNS.has(code)) pushSign(CURRENCY, index, index + 1, 0.5);
    else if (code === LINK) pushSign(code, index, index + 1, 1);
    else if (classOf(codeAt(text, index + 1)) === DIGIT) continue;
    else if (CLAUSE_ENDS.has(code)) clause++;
    else if (SENTENCE_ENDS.has(code)) {
      clause++;
      sentence++;
    }
  }
  keys.length = count;
  return { keys, starts, ends, words, clauses, sentences };
}

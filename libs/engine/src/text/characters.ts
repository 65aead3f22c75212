/** Classes of the UTF-16 units in normalised text. */
export const OTHER = 1;
export const DIGIT = 2;
export const LATIN = 3;
export const CYRILLIC = 4;
export const GREEK = 5;
export const OTHER_LETTER = 6;
/** Chinese, Japanese and Korean, where spaces do not mark words. */
export const UNSPACED = 7;

const PATTERNS: [RegExp, number][] = [
  [/\d/u, DIGIT],
  [/\p{sc=Latin}/u, LATIN],
  [/\p{sc=Cyrillic}/u, CYRILLIC],
  [/\p{sc=Greek}/u, GREEK],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]/u, UNSPACED],
  [/[\p{L}\p{M}]/u, OTHER_LETTER],
];

const classes = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  return (classes[code] = PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER);
}

/** A position outside the text, read as `undefined` or `NaN`, is `OTHER`. */
export const classOf = (code: number | undefined): number => (code ? classes[code] || classify(code) : OTHER);

/** Zero outside the text. One read past the end would make the compiler slow down every read at that place. */
export const codeAt = (text: string, index: number): number =>
  index >= 0 && index < text.length ? text.charCodeAt(index) : 0;
export const unitAt = (codes: readonly number[], index: number): number =>
  index >= 0 && index < codes.length ? (codes[index] ?? 0) : 0;

/** A letter of a script that puts spaces between words. */
export const isLetter = (kind: number): boolean => kind >= LATIN && kind <= OTHER_LETTER;
export const isWordPart = (kind: number): boolean => kind >= DIGIT && kind <= OTHER_LETTER;

export const LETTER_A = 0x61;
/** From a to z. */
export const isPlainLetter = (code: number): boolean => code >= LETTER_A && code < LETTER_A + 26;

/** A few characters, by code. Much quicker to ask than a `Set`. */
export class CodeSet {
  private readonly members: Uint8Array;

  constructor(characters: string) {
    const codes = Array.from(characters, (character) => character.charCodeAt(0));
    this.members = new Uint8Array(Math.max(...codes) + 1);
    for (const code of codes) this.members[code] = 1;
  }

  has(code: number): boolean {
    return code < this.members.length && this.members[code] === 1;
  }
}

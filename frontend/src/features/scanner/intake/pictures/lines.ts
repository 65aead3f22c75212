export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export interface Word extends Box {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  /** No space stands before it. Tesseract splits Korean words into syllables. */
  isGlued?: boolean;
}

export type Line = Word[];

/** Chinese and Japanese put no spaces between words, but Tesseract does. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3000-\u303f\uff00-\uffef]`;
const NEEDLESS_SPACE = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED}|[\\d,:;!?])|(?<=[\\d,:;!?]) (?=${UNSPACED})`, 'gu');

export const withoutNeedlessSpaces = (text: string): string => text.replace(NEEDLESS_SPACE, '');

export const textOf = (line: Line): string =>
  withoutNeedlessSpaces(
    line
      .map(({ text, isGlued }) => (isGlued ? text : ` ${text}`))
      .join('')
      .replace(/\p{Bidi_Control}/gu, '')
      .trim(),
  );

export function boxOf(line: Line): Box {
  const edges = (side: keyof Box): number[] => line.map((word) => word[side]);
  return {
    x0: Math.min(...edges('x0')),
    y0: Math.min(...edges('y0')),
    x1: Math.max(...edges('x1')),
    y1: Math.max(...edges('y1')),
  };
}

/** By letter, so that a stray mark counts for little. */
export function confidenceOf(words: Word[]): number {
  const letters = words.reduce((sum, { text }) => sum + text.length, 0);
  return words.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0) / Math.max(1, letters);
}

export function sureLetters(words: Word[]): number {
  const isSure = ({ text, confidence }: Word): boolean => confidence >= 70 || /\w[./=]\w\w/u.test(text);
  return words.filter(isSure).reduce((sum, { text }) => sum + text.length, 0);
}

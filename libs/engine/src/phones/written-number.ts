import type { Span } from '../text/span.ts';

export interface WrittenNumber {
  span: Span;
  /** ASCII digits, after a `+` if one was written. */
  digits: string;
  /** Letters, or digits of a second script, stand in for some of the digits. */
  disguised: boolean;
}

const STAND_INS: Record<string, string> = { O: '0', o: '0', О: '0', о: '0', Ο: '0', I: '1', l: '1' };
const STAND_IN = `[${Object.keys(STAND_INS).join('')}]`;
const DIGIT = String.raw`[\p{Nd}①-⑨⓪]`;
const LATIN = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}]`;
/** Digits, with stand-in letters among them but none that begins or ends a word. */
const GROUP = String.raw`(?:(?<!${LATIN})${STAND_IN}{1,2})?${DIGIT}(?:${DIGIT}|${STAND_IN}{1,3}(?!${LATIN})){0,24}`;
const GAP = String.raw`[\p{Zs}\p{Pd}−ー().（）/_~*•·\p{Default_Ignorable_Code_Point}\u20e3]{1,4}`;
/** Rules out most ASCII characters at once, before the costly look at Unicode's tables. */
const MAY_START = String.raw`(?![ -'A-HJ-NP-Za-kmnp-z])`;
const NUMBER = new RegExp(
  String.raw`${MAY_START}(?:[+＋][ (\p{Cf}]{0,2}|[(（])?${GROUP}(?:${GAP}${GROUP}){0,16}`,
  'gu',
);
const IS_DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in runs of ten that start with zero. */
function digitValue(code: number): number {
  let first = code;
  while (IS_DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

function read(written: string): Omit<WrittenNumber, 'span'> {
  if (/^[ -@]*$/.test(written)) return { digits: written.replace(/[^\d+]/g, ''), disguised: false };
  let digits = '';
  const scripts = new Set<number | 'letters'>();
  for (const character of written.normalize('NFKC')) {
    const code = character.codePointAt(0) ?? 0;
    if (character === '+') {
      digits += character;
    } else if (IS_DIGIT.test(character)) {
      const value = digitValue(code);
      digits += value;
      scripts.add(code - value);
    } else if (character in STAND_INS) {
      digits += STAND_INS[character];
      scripts.add('letters');
    }
  }
  return { digits, disguised: scripts.size > 1 };
}

/** Runs of digits in any script, with the separators that people put in phone numbers. */
export function findWrittenNumbers(text: string, minLength = 1): WrittenNumber[] {
  const numbers: WrittenNumber[] = [];
  for (let match = NUMBER.exec(text); match; match = NUMBER.exec(text)) {
    const { 0: written, index: start } = match;
    if (written.length >= minLength) numbers.push({ span: { start, end: start + written.length }, ...read(written) });
  }
  return numbers;
}

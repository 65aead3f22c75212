import type { Span } from '../text/span.ts';

export interface Refanged {
  text: string;
  /** Where a range of `text` stood before. */
  toOriginal: (start: number, end: number) => Span;
}

const DISGUISE = new RegExp(
  [
    String.raw`(\p{Default_Ignorable_Code_Point}+)`,
    String.raw`( ?[[({](?:\.|dot)[\])}] ?|(?<=[a-z\d])[。｡](?=(?:com|net|org|cn|cc|top|xyz|vip)(?![a-z])))`,
    String.raw`\[(:|:\/\/|\/)\]`,
    String.raw`(hxxp)(?=s?[:[])`,
    String.raw`&(?:(amp)|#(\d{2,3}|x[\da-f]{2}));`,
    // Full-width, circled and mathematical letters, which browsers read as the plain ones.
    String.raw`[０-９Ａ-Ｚａ-ｚ．／－Ⓐ-ⓩ\u{1d400}-\u{1d7ff}]|：(?=[／/]{2})`,
  ].join('|'),
  'giu',
);
const MAY_BE_DISGUISED = /[^\t\n\r -~]|[[({&]|hxxp/i;

/** Never longer than what it replaces. */
function undisguise([written, invisible, dot, bracketed, scheme, amp, code]: RegExpExecArray): string {
  if (invisible) return '';
  if (dot) return '.';
  if (scheme) return 'http';
  if (amp) return '&';
  if (code) return String.fromCharCode(Number(`0${code}`));
  return bracketed ?? written.normalize('NFKC');
}

/** Undoes defanging (`hxxp`, `[.]`), HTML escapes, styled letters and invisible characters. */
export function refang(original: string): Refanged {
  let match = MAY_BE_DISGUISED.test(original) ? DISGUISE.exec(original) : null;
  if (!match) return { text: original, toOriginal: (start, end) => ({ start, end }) };

  const pieces: string[] = [];
  const starts = new Uint32Array(original.length);
  const ends = new Uint32Array(original.length);
  let length = 0;
  let position = 0;
  const copyUpTo = (limit: number): void => {
    if (position < limit) pieces.push(original.slice(position, limit));
    for (; position < limit; length++) {
      starts[length] = position;
      ends[length] = ++position;
    }
  };
  for (; match; match = DISGUISE.exec(original)) {
    copyUpTo(match.index);
    const plain = undisguise(match);
    position += match[0].length;
    pieces.push(plain);
    starts.fill(match.index, length, length + plain.length);
    ends.fill(position, length, length + plain.length);
    length += plain.length;
  }
  copyUpTo(original.length);
  return {
    text: pieces.join(''),
    toOriginal: (start, end) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? original.length }),
  };
}

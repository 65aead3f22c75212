import type { Span } from '../text/span.ts';

export interface Refanged {
  text: string;
  /** Where a range of `text` stood before. */
  toOriginal: (start: number, end: number) => Span;
}

const DISGUISES = new RegExp(
  [
    String.raw`(?<invisible>\p{Default_Ignorable_Code_Point}+)`,
    String.raw`(?<dot> ?[[({](?:\.|dot)[\])}] ?|(?<=[a-z\d])[。｡](?=(?:com|net|org|cn|cc|top|xyz|vip)(?![a-z])))`,
    String.raw`\[(?<bracketed>:|:\/\/|\/)\]`,
    String.raw`(?<scheme>hxxp)(?=s?[:[])`,
    String.raw`&(?:(?<amp>amp)|#(?<code>\d{2,3}|x[\da-f]{2}));`,
    // Full-width, circled and mathematical letters, which browsers read as the plain ones.
    String.raw`[０-９Ａ-Ｚａ-ｚ．／－Ⓐ-ⓩ\u{1d400}-\u{1d7ff}]|：(?=[／/]{2})`,
  ].join('|'),
  'giu',
);
const MAY_BE_DISGUISED = /[^\t\n\r -~]|[[({&]|hxxp/i;

function undisguise(match: RegExpExecArray): string {
  const { invisible, dot, bracketed, scheme, amp, code } = match.groups ?? {};
  if (invisible) return '';
  if (dot) return '.';
  if (scheme) return 'http';
  if (amp) return '&';
  if (code) return String.fromCharCode(Number(`0${code}`));
  return bracketed ?? match[0].normalize('NFKC');
}

/** Undoes defanging (`hxxp`, `[.]`), HTML escapes, styled letters and invisible characters. */
export function refang(original: string): Refanged {
  const matches = MAY_BE_DISGUISED.test(original) ? [...original.matchAll(DISGUISES)] : [];
  if (matches.length === 0) return { text: original, toOriginal: (start, end) => ({ start, end }) };

  let text = '';
  let position = 0;
  const starts: number[] = [];
  const ends: number[] = [];
  const copyUpTo = (limit: number): void => {
    text += original.slice(position, limit);
    for (; position < limit; position++) {
      starts.push(position);
      ends.push(position + 1);
    }
  };
  for (const match of matches) {
    copyUpTo(match.index);
    const plain = undisguise(match);
    position += match[0].length;
    text += plain;
    for (let unit = 0; unit < plain.length; unit++) {
      starts.push(match.index);
      ends.push(position);
    }
  }
  copyUpTo(original.length);
  return { text, toOriginal: (start, end) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? original.length }) };
}

import type { ContentType } from './vocabulary.ts';

/** Limits count code points, so an emoji is one character. */
export const MAX_CONTENT_LENGTH = 50_000;
export const MIN_MESSAGE_LENGTH = 5;
const MAX_PHONE_LENGTH = 120;
const MIN_PHONE_DIGITS = 3;
const MAX_PHONE_DIGITS = 21;

const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const DEFANGED_DOT = /[[({](?:\.|dot)[\])}]/giu;
const DIGIT = /\p{Nd}/gu;

const WEB_SCHEME = /^(?:h(?:tt|xx)ps?|ftp)(?::|\[:\]|\[:\/\/\])/iu;
const ANY_SCHEME = /^[a-z][a-z\d+.-]{0,30}:\S/iu;
// In a script without spaces, a sentence glued to a link shows by its punctuation or its length.
const SENTENCE = /[\s，、！？；【】「」『』]|。(?![a-z])|[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]{8}/iu;
// Scripts written without spaces are left out: there, "words.com" is a sentence that ends in a link.
const LABEL = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d_%-]{1,200}`;
const ENDING = String.raw`(?:[a-z]{2,24}|xn--[a-z\d-]{2,59}|рф|рус|укр|бел|срб|ελ)`;
const BARE_LINK = new RegExp(
  String.raw`^(?:(?:${LABEL}\.){1,40}${ENDING}\.?|\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5})?(?:[/?#\\]|$)`,
  'iu',
);

const NUMBER = String.raw`(?:tel:)?[+#*(]{0,2} ?\p{Nd}[\p{Nd}\p{Pd}\s()./]*(?:(?:x|ext\.?) ?\d{1,6})?`;
// Capitalised words, or a short one in a script without capitals: anything more may be a message.
const NAME = String.raw`(?:\p{Lu}[\p{Ll}\p{M}'’-]{1,20}(?: \p{Lu}[\p{Ll}\p{M}'’-]{1,20})?|[\p{Lo}\p{M}]{2,4})`;
const BARE_NUMBER = new RegExp(`^${NUMBER}$`, 'iu');
// "Code: 48213957" is a message, so a number after a name must start as phone numbers do.
const NAMED_NUMBER = new RegExp(String.raw`^(?:${NAME}:?\s{1,2}(?=[+(0])${NUMBER}|${NUMBER}\(${NAME}\))$`, 'u');

// Three plain words in a row are in no link and no named number, and are much quicker to find.
const WORDS = /[a-z] [a-z]{1,20} [a-z]/u;

const visible = (content: string): string => content.replace(INVISIBLE, '').trim();
const digitCount = (text: string): number => text.match(DIGIT)?.length ?? 0;

function isOneLink(text: string): boolean {
  if (SENTENCE.test(text)) return false;
  const link = text.replace(DEFANGED_DOT, '.').replace(/^</u, '').replace(/>$/u, '');
  return WEB_SCHEME.test(link) || BARE_LINK.test(link);
}

function isOneNumber(text: string): boolean {
  if (text.length > MAX_PHONE_LENGTH) return false;
  const number = text.normalize('NFKC');
  const digits = digitCount(number);
  if (digits < MIN_PHONE_DIGITS || digits > MAX_PHONE_DIGITS) return false;
  return BARE_NUMBER.test(number) || (digits >= 7 && NAMED_NUMBER.test(number));
}

/** `link` or `phone` only when the whole input is one link or one number. */
export function detectContentType(content: string): ContentType {
  if (WORDS.test(content)) return 'message';
  const text = visible(content);
  if (isOneLink(text)) return 'link';
  return isOneNumber(text) ? 'phone' : 'message';
}

function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || Array.from(text).length > limit);
}

export type ContentProblem =
  'content_required' | 'content_too_long' | 'content_too_short' | 'invalid_link' | 'invalid_phone';

/** Why `content` cannot be scanned as `contentType`, if it cannot. */
export function findContentProblem(content: string, contentType?: ContentType): ContentProblem | undefined {
  if (isLongerThan(content, MAX_CONTENT_LENGTH)) return 'content_too_long';
  const text = visible(content);
  if (text === '') return 'content_required';
  switch (contentType ?? detectContentType(text)) {
    case 'message':
      return isLongerThan(text, MIN_MESSAGE_LENGTH - 1) ? undefined : 'content_too_short';
    case 'link': {
      const dotted = text.length > 5 && /[.。．]|[[({]dot[\])}]/iu.test(text);
      return dotted || ANY_SCHEME.test(text) || isOneLink(text) ? undefined : 'invalid_link';
    }
    case 'phone':
      return text.length <= MAX_PHONE_LENGTH && digitCount(text) >= MIN_PHONE_DIGITS ? undefined : 'invalid_phone';
  }
}

import { classOf, codeAt, DIGIT, isLetter, isWordPart, LATIN, UNSPACED } from '../text/characters.ts';
import { MASK } from '../text/normalise.ts';
import { extendKey, INSIDE_WORD, WORD_START, type Vocabulary } from './vocabulary.ts';

/** Tokens for what is not a word. The vocabulary's pieces are numbered after them. */
export const SYMBOLS = { link: 0, address: 1, handle: 2, digit: 3, number: 4, longNumber: 5, money: 6, percent: 7 };
export const FIRST_PIECE = Object.keys(SYMBOLS).length;

const SPACE = 0x20;
const LONGEST_PIECE = 16;
const LONG_NUMBER_DIGITS = 9;
/** How often a reference changes between letters and digits. A price such as "rs500only" changes less. */
const REFERENCE_CHANGES = 3;
const CURRENCY = /\p{Sc}/u;
/** What people and mail filters leave where they took a link out. */
const REMOVED_LINK = /[<[{](?:url|link)(?: removed)?[>\]}]/y;

export interface Tokens {
  ids: number[];
  /** Offsets into the normalised text. */
  starts: number[];
  ends: number[];
}

function add(tokens: Tokens, id: number, start: number, end: number): number {
  tokens.ids.push(id);
  tokens.starts.push(start);
  tokens.ends.push(end);
  return end;
}

const classAt = (text: string, index: number): number => classOf(codeAt(text, index));
const firstKey = (kind: number, startsWord: boolean): number =>
  startsWord && kind !== UNSPACED ? WORD_START : INSIDE_WORD;

/** The key under which `tokenise` looks for these normalised letters, if it can find them at all. */
export function pieceKey(letters: string, startsWord: boolean): number | undefined {
  const kind = classAt(letters, 0);
  if ((!isLetter(kind) && kind !== UNSPACED) || letters.length > LONGEST_PIECE) return undefined;
  let key = firstKey(kind, startsWord);
  for (let index = 0; index < letters.length; index++) {
    if (classAt(letters, index) !== kind) return undefined;
    key = extendKey(key, letters.charCodeAt(index));
  }
  return key;
}

const prefixKeys = new Int32Array(LONGEST_PIECE + 1);

/** Cuts a run of one script's letters into the longest known pieces, and skips unknown letters. */
function readWord(text: string, start: number, vocabulary: Vocabulary, tokens: Tokens): number {
  const kind = classAt(text, start);
  let end = start + 1;
  while (classAt(text, end) === kind) end++;
  for (let from = start, length; from < end; from += Math.max(length, 1)) {
    const longest = Math.min(LONGEST_PIECE, end - from);
    let key = firstKey(kind, from === start);
    for (length = 1; length <= longest; length++) {
      prefixKeys[length] = key = extendKey(key, text.charCodeAt(from + length - 1));
    }
    for (length = longest; length > 0; length--) {
      const position = vocabulary.find(prefixKeys[length] ?? 0);
      if (position < 0) continue;
      add(tokens, FIRST_PIECE + position, from, from + length);
      break;
    }
  }
  return end;
}

/** Only a number's length is kept: its digits would tell the model which source a message came from. */
function readNumber(text: string, start: number, tokens: Tokens): number {
  let digits = 0;
  let end = start;
  for (let index = start; index < text.length && index <= end + 2; index++) {
    if (classAt(text, index) === DIGIT) {
      digits++;
      end = index + 1;
    } else if (!' -.,()'.includes(text.charAt(index))) break;
  }
  const id = digits === 1 ? SYMBOLS.digit : digits < LONG_NUMBER_DIGITS ? SYMBOLS.number : SYMBOLS.longNumber;
  return add(tokens, id, start, end);
}

const isAlphanumeric = (kind: number): boolean => kind === LATIN || kind === DIGIT;

/** Where a reference like "k8qw2lla" ends, if one starts here. Its letters would be read as scraps of words. */
function referenceEnd(text: string, start: number): number | undefined {
  if (isAlphanumeric(classAt(text, start - 1))) return undefined;
  let end = start;
  let changes = 0;
  for (let before = classAt(text, start), kind; isAlphanumeric((kind = classAt(text, end))); before = kind, end++) {
    if (kind !== before) changes++;
  }
  return changes >= REFERENCE_CHANGES ? end : undefined;
}

function isAddressPart(text: string, index: number): boolean {
  const kind = classAt(text, index);
  return kind === LATIN || kind === DIGIT || (index >= 0 && index < text.length && '._-'.includes(text.charAt(index)));
}

/** A mail address or an @name becomes one token, which replaces those already read before the sign. */
function readAddress(text: string, at: number, tokens: Tokens): number {
  let start = at;
  let end = at + 1;
  while (isAddressPart(text, start - 1)) start--;
  while (isAddressPart(text, end)) end++;
  while ((tokens.starts.at(-1) ?? -1) >= start) {
    tokens.ids.pop();
    tokens.starts.pop();
    tokens.ends.pop();
  }
  return add(tokens, start < at ? SYMBOLS.address : SYMBOLS.handle, start, end);
}

function readSign(text: string, index: number, tokens: Tokens): number {
  const sign = text.charAt(index);
  if (sign === '.' || sign === ',') return index + 1;
  if (sign === MASK) return add(tokens, SYMBOLS.link, index, index + 1);
  if (sign === '%') return add(tokens, SYMBOLS.percent, index, index + 1);
  if (sign === '@' && isAddressPart(text, index + 1)) return readAddress(text, index, tokens);
  REMOVED_LINK.lastIndex = index;
  if (REMOVED_LINK.test(text)) return add(tokens, SYMBOLS.link, index, REMOVED_LINK.lastIndex);
  return CURRENCY.test(sign) ? add(tokens, SYMBOLS.money, index, index + 1) : index + 1;
}

/** Reads normalised text. Punctuation and emoji give no token, so adding them changes nothing. */
export function tokenise(text: string, vocabulary: Vocabulary): Tokens {
  const tokens: Tokens = { ids: [], starts: [], ends: [] };
  for (let index = 0; index < text.length;) {
    if (text.charCodeAt(index) === SPACE) {
      index++;
      continue;
    }
    const kind = classAt(text, index);
    const reference = isAlphanumeric(kind) ? referenceEnd(text, index) : undefined;
    if (reference !== undefined) index = add(tokens, SYMBOLS.number, index, reference);
    else if (kind === DIGIT) index = readNumber(text, index, tokens);
    else if (isWordPart(kind) || kind === UNSPACED) index = readWord(text, index, vocabulary, tokens);
    else index = readSign(text, index, tokens);
  }
  return tokens;
}

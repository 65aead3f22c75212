/** What one character becomes in normalised text. */

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\p{Cf}\ufffc\ufffd]/u;
const BLANK = /[\p{White_Space}\u2800]/u;
const DIGIT = /\p{Nd}/u;
// Accents, Arabic vowel marks and stretching, and the nukta: all optional in everyday spelling.
const OPTIONAL_MARKS =
  /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20f0]|[\u064b-\u065f]|\u0670|\u0640|\u093c/gu;
const LONGEST_EXPANSION = 4;

/** Pairs of a letter that Unicode does not decompose and its plain spelling. */
const RESPELLINGS = new Map(
  [
    'ßss æae œoe øo đd ðd łl ħh ıi ȷj ςσ ϲc ɑa ɡg ɩi ǀl ոn օo սu հh',
    'ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz',
    "’' ‘' ʼ' ´' ‐- ‑- –- —- −- ىي ةه ँं",
  ]
    .flatMap((line) => line.split(' '))
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

/** Each script's digits are ten consecutive code points, and adjacent sets are whole. */
function digitValue(codePoint: number): number {
  let zero = codePoint;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (codePoint - zero) % 10;
}

/** Letters in black circles and squares, which have no compatibility form. */
function enclosedLetter(codePoint: number): string | undefined {
  const first = [0x1f150, 0x1f170].find((start) => codePoint >= start && codePoint < start + 26);
  return first === undefined ? undefined : String.fromCharCode(0x61 + codePoint - first);
}

function computeFold(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  if (BLANK.test(character)) return ' ';
  if (INVISIBLE.test(character)) return '';
  if (DIGIT.test(character)) return String(digitValue(codePoint));
  const respelt = RESPELLINGS.get(character.toLowerCase()) ?? enclosedLetter(codePoint);
  if (respelt) return respelt;
  const bare = character.normalize('NFKD').toLowerCase().replace(OPTIONAL_MARKS, '').normalize('NFC');
  if (bare.length > LONGEST_EXPANSION) return character;
  return Array.from(bare, (part) => RESPELLINGS.get(part) ?? part).join('');
}

// Covers the planes with letters and emoji; filled a page at a time, as characters are met.
const CACHED_CODE_POINTS = 0x20000;
const PAGE = 0x100;
const pages = new Array<(string | undefined)[] | undefined>(CACHED_CODE_POINTS / PAGE);

/** Lower case, compatibility form, no accents; a space for any blank, and nothing for the invisible. */
export function foldCharacter(codePoint: number): string {
  if (codePoint < CACHED_CODE_POINTS) {
    const page = (pages[codePoint >> 8] ??= new Array<string | undefined>(PAGE));
    return (page[codePoint % PAGE] ??= computeFold(codePoint));
  }
  const character = String.fromCodePoint(codePoint);
  return INVISIBLE.test(character) ? '' : character.normalize('NFC');
}

/** Hangul vowels and finals and the kana voicing marks, which merge with the character before them. */
export const composesBackwards = (code: number): boolean =>
  (code >= 0x1161 && code <= 0x11c2) || code === 0x3099 || code === 0x309a;

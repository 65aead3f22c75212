import type faq from '../../../shared/i18n/areas/faq/en.json';
import type { FaqId } from '../../../shared/faq/use-faq.ts';

export type FaqTexts = Pick<typeof faq, 'entries' | 'humanWords'>;

export interface Understanding {
  entry?: FaqId;
  wantsHuman: boolean;
}

const KEYWORD_POINTS = 2;
const HINT_POINTS = 1;
/** A score must be above this, so that one hint alone answers nothing. */
const NO_MATCH = 1;

/** Scripts in which no space marks where a word ends. Korean attaches its particles. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const AT_SCRIPT_CHANGE = new RegExp(`(?<=[a-z])(?=${UNSPACED.source})|(?<=${UNSPACED.source})(?=[a-z])`, 'gu');
/** And, so, with, for, like, the: Arabic writes them as part of the next word. */
const ARABIC_PREFIXES = '[وف]?(?:لل|[بلك]?(?:ال)?)';
/** Accents, Arabic vowel signs and stretching, and Hindi's nukta: people type with and without them. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u064b-\u065f]|\u0640|\u093c|\p{Cf}/gu;

/** Lower-case words with single spaces between them. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .normalize()
    .replaceAll('ß', 'ss')
    .replaceAll('\u0901', '\u0902')
    .replace(AT_SCRIPT_CHANGE, ' ')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

/** `term` is a whole word or phrase, or a beginning when it ends in `*`. */
function has(message: string, term: string): boolean {
  const words = fold(term);
  if (UNSPACED.test(words)) return message.includes(words);
  const prefixes = /^\p{sc=Arabic}/u.test(words) ? ARABIC_PREFIXES : '';
  return new RegExp(`(?:^| )${prefixes}${words}${term.endsWith('*') ? '' : '(?: |$)'}`, 'u').test(message);
}

const countIn = (message: string, terms: string): number =>
  terms.split(',').filter((term) => has(message, term)).length;

function bestEntry(message: string, { entries }: FaqTexts): FaqId | undefined {
  let best: { id?: FaqId; score: number } = { score: NO_MATCH };
  for (const [id, { keywords, hints }] of Object.entries(entries)) {
    const score = KEYWORD_POINTS * countIn(message, keywords) + HINT_POINTS * countIn(message, hints);
    // Of equals, the later wins: the first entry's words are the most general.
    if (score > NO_MATCH && score >= best.score) best = { id: id as FaqId, score };
  }
  return best.id;
}

/** `languages` are tried in turn. */
export function understand(typed: string, languages: FaqTexts[]): Understanding {
  const message = fold(typed);
  return {
    entry: languages.map((texts) => bestEntry(message, texts)).find(Boolean),
    wantsHuman: languages.some(({ humanWords }) => countIn(message, humanWords) > 0),
  };
}

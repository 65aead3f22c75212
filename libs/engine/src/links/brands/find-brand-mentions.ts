import { codeAt } from '../../text/characters.ts';
import { normalise } from '../../text/normalise.ts';
import { NO_NODE, PhraseTrie, ROOT } from '../../text/phrase-trie.ts';
import type { Span } from '../../text/span.ts';
import type { Brand } from './brand.ts';
import { BRANDS } from './brands.ts';
import { withoutMarks } from './skeleton.ts';

export interface BrandMention {
  brand: Brand;
  span: Span;
}

interface Name {
  brand: Brand;
  ordinary: boolean;
}

/** Letters of the scripts that put spaces between words. A name may not start or end amid them. */
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}\d]/u;
const SENDER_BEFORE = /(?:^\s*|[[【(<]|\n|\bfrom:? )$/i;
const SENDER_AFTER = /^ ?(?:[\]】)>:：]|[-–|] )/;
const PRODUCT_BEFORE =
  /(?:^|\s)(?:cuenta|compte|conta|conto|account|carte|tarjeta|cartão|banco|banque|banca|cliente?|equipo|équipe|аккаунт|банк|حساب|بنك)(?: de)? $/i;
const PRODUCT_AFTER =
  /^[ -]?(?:(?:account|id|pay|bank(?:ing)?|card|wallet|support|security|fraud|alerts?|team|customer|billing|bill|order|parcel|package|delivery|driver|online|mobile|rewards?|points|membership|verification|code|app|konto|kunden\w*|paket|msg)\b|アカウント|カード|をご利用|账户|帐户|账号|계정|खात)/i;

/** Lower case without accents, one code unit for one, so that offsets stay as they are. */
const FOLDED = Uint16Array.from({ length: 0x500 }, (_, code) => {
  const lower = String.fromCharCode(code).toLowerCase();
  return (code < 0x250 && code > 0xbf ? withoutMarks(lower) : lower).charCodeAt(0);
});
const IS_LETTER = Uint8Array.from({ length: 0x980 }, (_, code) =>
  Number(SPACED_LETTER.test(String.fromCharCode(code))),
);

const fold = (code: number): number => (code < FOLDED.length ? (FOLDED[code] ?? 0) : code === 0x2019 ? 0x27 : code);
const isLetterAt = (text: string, index: number): boolean => {
  const code = codeAt(text, index);
  return code < IS_LETTER.length && IS_LETTER[code] === 1;
};
const splitsWord = (text: string, index: number): boolean => isLetterAt(text, index - 1) && isLetterAt(text, index);

const spellingsOf = (name: string): Set<string> =>
  new Set([name, normalise(name).text].flatMap((text) => [text, text.replace(/[ -]/g, ''), text.replaceAll('-', ' ')]));

function buildTrie(): PhraseTrie<Name> {
  const names = new Map<string, Name>();
  for (const brand of BRANDS) {
    for (const { text, ordinary } of brand.names.filter((name) => !name.addressOnly)) {
      for (const spelling of spellingsOf(text)) {
        const keys = spelling.replace(/[^ a-z]/g, (unit) => String.fromCharCode(fold(unit.charCodeAt(0))));
        if (!names.has(keys)) names.set(keys, { brand, ordinary });
      }
    }
  }
  return new PhraseTrie(names);
}
const TRIE = buildTrie();

/** "Apple:" and "your Apple account" name the brand; "an apple" does not. Letter case plays no part. */
function isUsedAsBrand(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - 14), start);
  const after = text.slice(end, end + 20);
  return (
    (SENDER_BEFORE.test(before) && SENDER_AFTER.test(after)) || PRODUCT_BEFORE.test(before) || PRODUCT_AFTER.test(after)
  );
}

function longestAt(text: string, start: number): BrandMention | undefined {
  let found: BrandMention | undefined;
  for (let end = start, node = ROOT; end < text.length;) {
    node = TRIE.child(node, fold(text.charCodeAt(end++)));
    if (node === NO_NODE) break;
    const name = TRIE.valueAt(node);
    if (!name || splitsWord(text, end)) continue;
    const span = { start, end };
    if (!name.ordinary || isUsedAsBrand(text, span)) found = { brand: name.brand, span };
  }
  return found;
}

/** The brands that a text names, in order. It may be as written or normalised. */
export function findBrandMentions(text: string): BrandMention[] {
  const mentions: BrandMention[] = [];
  for (let start = 0; start < text.length; start++) {
    const mention = splitsWord(text, start) ? undefined : longestAt(text, start);
    if (!mention) continue;
    mentions.push(mention);
    start = mention.span.end - 1;
  }
  return mentions;
}

import type { Address } from '../address.ts';
import { findBaitWords } from '../bait-words.ts';
import { endingOf, isRiskyEnding } from '../hosts/endings.ts';
import type { Brand } from './brand.ts';
import {
  exactWord,
  innerLookalike,
  innerWord,
  joinedWord,
  lookalikeWord,
  misspeltWord,
  type BrandWord,
} from './brand-words.ts';
import { BRANDS } from './brands.ts';
import { toLatin } from './skeleton.ts';

export interface Imitation {
  how: 'homograph' | 'domain_as_prefix' | 'typo' | 'in_name' | 'in_subdomain';
  brand: Brand;
  /** The official domain to show beside the true host. */
  official: string;
  /** The part of the displayed host that imitates it. */
  evidence: string;
}

const MIN_PREFIX_LENGTH = 6;
const INNER_ENDING = /\.|-com/;
/** Official domains with dots and dashes alike, so that `paypal-com` is found as well as `paypal.com`. */
const DASHED_DOMAINS = new Map(
  BRANDS.toReversed().flatMap((brand) =>
    brand.domains
      .filter((domain) => domain.length >= MIN_PREFIX_LENGTH)
      .map((official) => [official.replaceAll('.', '-'), { brand, official }] as const),
  ),
);

function imitation(how: Imitation['how'], { brand, word }: BrandWord, evidence: string): Imitation {
  const official = brand.domains.find((domain) => domain.startsWith(`${word}.`)) ?? brand.domains[0] ?? '';
  return { how, brand, official, evidence };
}

function findHomograph(labels: string[]): Imitation | undefined {
  for (const label of labels) {
    const odd = label.match(/[^ -~]/gu);
    if (!odd) continue;
    const latin = toLatin(label);
    const whole = lookalikeWord(latin.replaceAll('-', ''));
    const parts = latin.split('-').map(lookalikeWord);
    const found = whole ?? innerLookalike(latin) ?? parts.find((part) => part && !part.weak);
    if (!found || found.word.length < 4) continue;
    // "crédit-agricole" spells the brand properly, and "amazon-bücher" has its accent in another word.
    const spelling = found.brand.name.toLowerCase();
    const evidence = odd.find((character) => !spelling.includes(character));
    if (evidence && !label.replaceAll('-', '').includes(found.word)) return imitation('homograph', found, evidence);
  }
  return undefined;
}

function findDomainAsPrefix(owned: string): Imitation | undefined {
  if (!INNER_ENDING.test(owned)) return undefined;
  const tokens = owned.split(/[.-]/);
  for (let first = 0; first < tokens.length - 1; first++) {
    for (let last = Math.min(first + 3, tokens.length - 1); last > first; last--) {
      const run = tokens.slice(first, last + 1);
      const found = DASHED_DOMAINS.get(run.join('-'));
      if (!found) continue;
      // With a dash, "amazon-de" is only a name and a country; "paypal-com" has no such reading.
      if (owned.includes(found.official)) return { how: 'domain_as_prefix', ...found, evidence: found.official };
      if (run.includes('com')) return { how: 'domain_as_prefix', ...found, evidence: run.join('-') };
    }
  }
  return undefined;
}

function findInLabel(label: string, how: 'in_name' | 'in_subdomain', suspicious: boolean): Imitation | undefined {
  const joined = label.replace(/[-_]/g, '');
  const parts = /[^a-z]/.test(label)
    ? [...new Set([joined, ...label.split(/[-_]+/), ...label.split(/[^a-z]+/)])]
    : [label];
  const tokens = parts.filter((token) => token.length > 1);
  const counts = (found: BrandWord | undefined): found is BrandWord =>
    found !== undefined && (suspicious || !found.weak);

  const plain = [innerWord(joined), ...tokens.map((token) => exactWord(token) ?? joinedWord(token))].find(counts);
  const misspelt = misspeltWord(joined, suspicious);
  // "steamcommunlty" holds "steam", but the longer name is the one that it forges.
  if (misspelt && (!plain || misspelt.word.length > plain.word.length || joined.length === plain.word.length + 1)) {
    if (exactWord(joined) === undefined && (how === 'in_name' || suspicious)) return imitation('typo', misspelt, label);
  }
  if (plain) return imitation(how, plain, plain.word);

  for (const token of tokens) {
    const lookalike = token.length > 4 && !exactWord(token) ? lookalikeWord(token) : undefined;
    const found = counts(lookalike) ? lookalike : suspicious && misspeltWord(token, suspicious);
    if (found) return imitation('typo', found, token);
  }
  const inner = suspicious || /\d/.test(joined) ? innerLookalike(joined) : undefined;
  return inner && imitation('typo', inner, label);
}

/** Large brands hold their name under more country endings than a table can list. */
const mayBeNationalSite = ({ name, suffix, isTenant }: Address): boolean =>
  !isTenant &&
  !isRiskyEnding(suffix) &&
  /^(?:[a-z]{2}|com|net|org)$/.test(endingOf(suffix)) &&
  exactWord(name) !== undefined;

/** The brand that an address which is not official passes itself off as. */
export function findImitation(address: Address): Imitation | undefined {
  if (address.name === '') return undefined;
  const labels = address.unicodeHost.split('.').slice(0, -address.suffix.split('.').length);
  const owned = labels.join('.');
  const forged = findHomograph(labels) ?? findDomainAsPrefix(owned);
  if (forged || mayBeNationalSite(address)) return forged;

  const suspicious = isRiskyEnding(address.suffix) || findBaitWords(owned).length > 0;
  for (const [index, label] of labels.toReversed().entries()) {
    const found = findInLabel(label, index === 0 ? 'in_name' : 'in_subdomain', suspicious);
    if (found) return found;
  }
  return undefined;
}

import { decodePercent, type Address } from '../address.ts';
import { findBaitWords } from '../bait-words.ts';
import { withoutMarks } from '../brands/skeleton.ts';
import type { Inspection } from '../checks/inspect-address.ts';
import { endingOf } from '../hosts/endings.ts';
import type { LinkSignalId } from '../signals.ts';
import { LISTED } from './domain-table.ts';
import { HASH_START, hashEnd, hashStep, hashText } from './hash.ts';

/** The parts of an address that are scored apart, so that one part cannot vouch for another. */
export const PARTS = ['name', 'subdomain', 'site', 'path'] as const;
export type Part = (typeof PARTS)[number];

/** The model's whole view of an address. Training reads it from here too. */
export interface Features {
  hashes: Record<Part, number[]>;
  measures: number[];
}

/** Only a hash's low bits choose its weight, and larger numbers would each be boxed. */
const SMALL_INTEGER = 0x3fffffff;
const MAX_PATH_LENGTH = 160;
const MAX_SUBDOMAIN_LENGTH = 60;
export const SIGNALS_SEEN: LinkSignalId[] = [
  'link.brand_domain_as_prefix',
  'link.brand_typo',
  'link.poses_as_government',
  'link.brand_in_subdomain',
  'link.brand_in_name',
  'link.brand_in_path',
  'link.temporary_host',
  'link.risky_ending',
  'link.hidden_page',
  'link.bait_words',
];

const hashOf = (text: string): number => hashText(text) & SMALL_INTEGER;

function addGrams(hashes: number[], text: string, shortest: number, longest: number): void {
  for (let start = 0; start + shortest <= text.length; start++) {
    let hash = HASH_START;
    for (let length = 1; length <= longest && start + length <= text.length; length++) {
      hash = hashStep(hash, text.charCodeAt(start + length - 1));
      if (length >= shortest) hashes.push(hashEnd(hash) & SMALL_INTEGER);
    }
  }
}

/** Which digit stands in an address is noise; that one does is not. */
const blurDigits = (text: string): string => text.replace(/\d/g, '0');
/** Consonants, vowels and digits: `paypal24` is `CVVCVC00`. */
const soundOf = (text: string): string => text.replace(/[aeiouy]/g, 'V').replace(/[a-z]/g, 'C');
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Punycode looks like noise, though the name that it stands for is often a plain word. */
function readableName({ name, suffix, unicodeHost }: Address): string {
  if (!name.startsWith('xn--')) return name;
  return withoutMarks(unicodeHost.split('.').at(-suffix.split('.').length - 1) ?? name);
}

function labelHashes(label: string): number[] {
  const hashes: number[] = [];
  if (label === '') return hashes;
  const text = `^${blurDigits(label)}$`;
  addGrams(hashes, text, 2, 5);
  addGrams(hashes, soundOf(text), 5, 5);
  return hashes;
}

function siteHashes({ suffix, domain, isTenant }: Address, listed: number): number[] {
  // Buckets and regions make many suffixes of one service.
  const service = isTenant ? suffix.split('.').slice(-2).join('.') : endingOf(suffix);
  const hashes = [hashOf(`suffix ${suffix}`), hashOf(`service ${service}`)];
  if (listed & (LISTED.open | LISTED.shortener)) hashes.push(hashOf(`open ${domain}`));
  return hashes;
}

function pathHashes(path: string): number[] {
  const hashes: number[] = [];
  if (path === '') return hashes;
  const text = `^${blurDigits(path)}$`;
  addGrams(hashes, text, 4, 4);
  for (const word of text.match(/[a-z]+/g) ?? []) hashes.push(hashOf(`word ${word}`));
  addGrams(hashes, text.replace(/[a-z]+/g, 'A').replace(/0+/g, '0'), 5, 5);
  return hashes;
}

const kindsOf = (characters: string, kind: number): [string, number][] => Array.from(characters, (one) => [one, kind]);
const [OTHER, DIGIT, DASH, VOWEL, CONSONANT] = [0, 1, 2, 3, 4];
const KINDS = new Map([
  ...kindsOf('0123456789', DIGIT),
  ...kindsOf('-', DASH),
  ...kindsOf('aeiouy', VOWEL),
  ...kindsOf('bcdfghjklmnpqrstvwxz', CONSONANT),
]);

/** Length, digits, dashes, changes between letters and digits, share of vowels, longest run of consonants, bait. */
function labelMeasures(label: string): number[] {
  if (label === '') return [0, 0, 0, 0, 0, 0, 0];
  let [digits, dashes, changes, vowels, run, longestRun, before] = [0, 0, 0, 0, 0, 0, OTHER];
  for (const character of label) {
    const kind = KINDS.get(character) ?? OTHER;
    if (kind === DIGIT) digits++;
    if (kind === DASH) dashes++;
    if (kind === VOWEL) vowels++;
    if ((kind === DIGIT && before >= VOWEL) || (kind >= VOWEL && before === DIGIT)) changes++;
    run = kind === CONSONANT ? run + 1 : 0;
    longestRun = Math.max(longestRun, run);
    before = kind;
  }
  return [label.length, digits, dashes, changes, vowels / label.length, longestRun, findBaitWords(label).length];
}

export function extractFeatures({ address, hosting, clues, listed }: Inspection): Features {
  const { suffix } = address;
  const name = readableName(address);
  const subdomain = address.subdomain.slice(-MAX_SUBDOMAIN_LENGTH);
  const path = decodePercent(address.path.slice(0, MAX_PATH_LENGTH)).toLowerCase();
  const flags = [
    address.isTenant,
    hosting.kind === 'user_page',
    hosting.kind === 'institution',
    endingOf(suffix).length === 2,
    suffix === 'com',
    address.port !== '',
    ...[LISTED.top5k, LISTED.top50k, LISTED.busy, LISTED.open].map((flag) => (listed & flag) !== 0),
    ...SIGNALS_SEEN.map((signal) => clues.some(({ id }) => id === signal)),
  ];
  return {
    hashes: {
      name: labelHashes(name),
      subdomain: labelHashes(subdomain),
      site: siteHashes(address, listed),
      path: pathHashes(path),
    },
    measures: [
      ...flags.map(Number),
      ...labelMeasures(name),
      ...labelMeasures(subdomain),
      count(subdomain, /[^.]+/g),
      path.length,
      count(path, /\//g),
    ],
  };
}

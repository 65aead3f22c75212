import type { Address } from '../address.ts';
import { findBaitWords } from '../bait-words.ts';
import type { Imitation } from '../brands/find-imitation.ts';
import { describeCharacter, toLatin } from '../brands/skeleton.ts';
import type { Clue } from './clue.ts';

const IMITATION_SIGNALS = {
  homograph: 'link.homograph',
  domain_as_prefix: 'link.brand_domain_as_prefix',
  typo: 'link.brand_typo',
  in_name: 'link.brand_in_name',
  in_subdomain: 'link.brand_in_subdomain',
} as const;

const GOVERNMENT_WORD = /(?:^|[.-])(gov|gouv|gob|govt|govuk|govbr)(?=[.-]|$)/;
const OTHER_ALPHABET = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}]/u;

function imitationClue({ unicodeHost: host, domain }: Address, { how, brand, official, evidence }: Imitation): Clue {
  const values = { host, domain, brand: brand.name, official };
  const id = IMITATION_SIGNALS[how];
  return { id, evidence, values: how === 'homograph' ? { ...values, character: describeCharacter(evidence) } : values };
}

/** A letter of another alphabet in a word that reads as Latin. Japanese, Chinese and Korean mix with Latin by custom. */
function mixedScriptClue({ unicodeHost: host }: Address): Clue | undefined {
  if (!OTHER_ALPHABET.test(host)) return undefined;
  const word = host
    .split(/[.-]/)
    .find((part) => /[a-z]/.test(part) && OTHER_ALPHABET.test(part) && /^\w+$/.test(toLatin(part)));
  const evidence = word && OTHER_ALPHABET.exec(word)?.[0];
  return evidence
    ? { id: 'link.mixed_scripts', evidence, values: { host, character: describeCharacter(evidence) } }
    : undefined;
}

/** What the name that somebody chose for a host gives away. */
export function nameClues(address: Address, imitation: Imitation | undefined): Clue[] {
  const chosen = address.subdomain ? `${address.subdomain}.${address.name}` : address.name;
  const clues: Clue[] = [];
  if (imitation) clues.push(imitationClue(address, imitation));

  const mixed = imitation?.how === 'homograph' ? undefined : mixedScriptClue(address);
  if (mixed) clues.push(mixed);

  const government = GOVERNMENT_WORD.exec(chosen)?.[1];
  if (government && address.name !== government) {
    clues.push({ id: 'link.poses_as_government', evidence: government, values: { host: address.unicodeHost } });
  }

  // Honest sites have login.example.com, so bait in a subdomain counts only beside another sign.
  const bait = findBaitWords(clues.length > 0 ? chosen : address.name).filter(
    (word) => !imitation?.evidence.includes(word),
  );
  if (bait.length > (clues.length > 0 ? 0 : 1) || (bait.length > 0 && address.name.includes('-'))) {
    clues.push({ id: 'link.bait_words', evidence: bait[0], values: { words: bait.slice(0, 3).join(', ') } });
  }
  return clues;
}

import { decodePercent, type Address } from '../address.ts';
import { findBaitWords } from '../bait-words.ts';
import type { Brand } from '../brands/brand.ts';
import { exactWord, type BrandWord } from '../brands/brand-words.ts';
import type { Clue } from './clue.ts';

const MAX_PATH_LENGTH = 500;
const DECOY = /^\/@((?:[a-z\d-]+\.)+[a-z]{2,})/;
const PROGRAM = /[^/]{1,60}\.(?:apk|exe|scr|msi|bat|cmd|vbs|ps1|hta|lnk|jar|mobileconfig)$/;
const TECHNICAL_FOLDER =
  /\/(wp-(?:includes|admin\/(?:css|js|images|includes|maint|network|user)|content\/(?:plugins|themes|languages|upgrade))|\.well-known\/(?:pki-validation|acme-challenge))\//;
const PAGE = /(?:\.(?:php|html?)|\/[^/.]*)$/;
/** "Sign in with Google" and articles about a brand name it for honest reasons. */
const HONEST_CONTEXT =
  /\/(?:o?auth2?|sso|connect|social|blog|news|articles?|wiki|docs?|help|hc|questions|tags?|posts?|\d{4})\//;

/** The folders and file of an address, decoded and in lower case. */
const pageOf = ({ path }: Address): string =>
  decodePercent(path.slice(0, MAX_PATH_LENGTH).split(/[?#]/, 1)[0] ?? '').toLowerCase();

function findBrandInPath(page: string): BrandWord | undefined {
  if (HONEST_CONTEXT.test(page) || findBaitWords(page).length === 0) return undefined;
  return page
    .split('/')
    .map((segment) => segment.split(/[^a-z]+/))
    .flatMap((tokens) => (tokens.length > 4 ? [] : tokens.map(exactWord)))
    .find((found) => found && !found.weak);
}

/** What the part after the host gives away, and the brand that it borrows. */
export function pathClues(address: Address): { clues: Clue[]; brand?: Brand } {
  if (address.path === '') return { clues: [] };
  const page = pageOf(address);
  const { unicodeHost: host, domain } = address;
  const clues: Clue[] = [];
  const add = (id: Clue['id'], evidence: string, values?: Clue['values']): number =>
    clues.push({ id, evidence, inPath: true, values });

  const decoy = DECOY.exec(page)?.[1];
  if (decoy && (decoy.startsWith('www.') || decoy.split('.').some((label) => exactWord(label)?.weak === false))) {
    add('link.decoy_host', decoy, { decoy, host });
  }

  const file = PROGRAM.exec(page)?.[0];
  if (file) add('link.program_download', file, { file });

  const folder = TECHNICAL_FOLDER.exec(page)?.[1];
  if (folder && PAGE.test(page)) add('link.hidden_page', folder);

  const found = findBrandInPath(page);
  if (!found || host.includes(found.word)) return { clues };
  add('link.brand_in_path', found.word, { brand: found.brand.name, official: found.brand.domains[0] ?? '', domain });
  return { clues, brand: found.brand };
}

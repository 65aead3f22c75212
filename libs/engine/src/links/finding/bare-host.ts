import { parseAddress } from '../address.ts';
import { findBaitWords } from '../bait-words.ts';
import { findImitation } from '../brands/find-imitation.ts';
import { ownerOf } from '../brands/official-brand.ts';
import { endingOf, isRealEnding } from '../hosts/endings.ts';
import { wordSet } from '../word-set.ts';

const MAX_HOST_LENGTH = 253;
const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const NEXT_SENTENCE = /(?<=[a-z\d]\.(?:com|net|org|gov|edu))\.(?:\p{Lu}\p{Ll}*|\p{L}{4,})$/u;
const STARTS_SENTENCE = /^[^.]*[a-z\d]\.(?!Com$|Net$|Org$)[A-Z][a-z]+$/;

/** Endings that seldom start a sentence, so a name before them is a host. */
const PLAIN_ENDINGS = wordSet(`
  com net org gov edu info biz xyz top icu cfd sbs cyou vip app dev online site shop club mobi xin рф
`);
/** Country endings that are also short words or abbreviations in the product's languages. */
const SHORT_WORDS = wordSet(`
  ac ad ag ai al am an ar as at ba be bo by cd ci cm co cu cv do dj eg er es et fm ga gm gn gr ha hm hr id ie il im in is
  it je ki km kg la li lo ls lt lu ma me mi ml mm mn mo mr ms mt mu my na ne ng ni no nr nu om pa pe ph pk pm pr ps re
  rs sa sc se si so sr st su sv sy td th tm to tt tv ur us va vi vu ya ye yt
`);
const FILE_TYPES = wordSet('zip mov py sh md rs pl ps so ai pm cab java map one run pub mk tf');

/** Cuts `example.com.Thanks` at the missing space. */
export const withoutNextSentence = (host: string): string => {
  const next = NEXT_SENTENCE.exec(host);
  const word = next?.[0].slice(1) ?? '';
  // Under a real ending such as .com.click, only a capital shows that a sentence starts.
  const isEnding = isRealEnding(word.toLowerCase()) && !/^\p{Lu}\p{Ll}*$/u.test(word);
  return next && !isEnding ? host.slice(0, next.index) : host;
};

/** Tells a host with no scheme from a file name, an abbreviation or a missing space. */
export function isMeantAsHost(written: string, hasPath: boolean, defanged: boolean): boolean {
  const host = written.toLowerCase();
  if (host.length > MAX_HOST_LENGTH) return false;
  if (IPV4.test(host)) return (hasPath || defanged) && parseAddress(host)?.isIp === true;
  const ending = endingOf(host);
  const address = isRealEnding(ending) ? parseAddress(host) : undefined;
  if (!address) return false;
  if (defanged || host.startsWith('www.') || address.isTenant || ownerOf(address)) return true;

  const { name, subdomain, suffix } = address;
  const hasLetters = /[a-z]/.test(name);
  if (hasPath) return hasLetters || PLAIN_ENDINGS.has(ending) || name.length > 3;
  if (STARTS_SENTENCE.test(written))
    return findImitation(address) !== undefined || (name.includes('-') && findBaitWords(name).length > 0);
  if (FILE_TYPES.has(ending) && !suffix.includes('.')) return ending === 'pl' && name.includes('-');
  if (PLAIN_ENDINGS.has(ending) || suffix.includes('.')) return name.length > (hasLetters ? 1 : 2);
  if (!hasLetters) return false;
  if (ending.length === 2 && !SHORT_WORDS.has(ending)) return name.length > 3 || subdomain !== '';
  const looksMadeUp = /[a-z]{3}-[a-z\d]{2}.*[a-z\d]{3}|[a-z]\d+[a-z]+\d/.test(name) || /[a-z]\d+[a-z]/.test(subdomain);
  return looksMadeUp || (findImitation(address) !== undefined && (subdomain !== '' || name.length > 3));
}

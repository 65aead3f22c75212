import type { Finding } from '../../signals/signal.ts';
import { decodePercent, parseAddress, type Address } from '../address.ts';
import { exactWord } from '../brands/brand-words.ts';
import { ownerOf } from '../brands/official-brand.ts';
import { findWrittenLinks } from '../finding/written-links.ts';
import type { FoundLink } from '../found-link.ts';
import { findParent } from '../hosts/find-parent.ts';
import { CLICK_COUNTERS } from '../hosts/shared-hosts.ts';
import { refang } from '../refang.ts';
import type { LinkSignalId } from '../signals.ts';
import { followWrappers } from '../unwrap.ts';
import type { Inspection } from './inspect-address.ts';
import type { WrittenLink } from './written-link.ts';

/** Joiners are ordinary in Persian and Indic names, so only those between Latin letters count. */
const HIDDEN = /[\w.-]\p{Default_Ignorable_Code_Point}+[\w.-]|[\u202d\u202e]/u;
const MAX_TEXT_AROUND_ADDRESS = 20;
const HOLDS_MONEY = ['bank', 'payment', 'crypto'];

function posesAsHost(userInfo: string): boolean {
  const text = decodePercent(userInfo).toLowerCase();
  return /\.[a-z]{2}|[^ -~]/.test(text) || text.split(/[^a-z]+/).some((token) => exactWord(token)?.weak === false);
}

/** Tricks in how the link is written. `address` is where a browser goes first. */
export function findDisguises(link: FoundLink, written: WrittenLink, address: Address): Finding<LinkSignalId>[] {
  const values = { host: address.unicodeHost };
  const findings: Finding<LinkSignalId>[] = [];
  if (address.malformed) findings.push({ id: 'link.unreadable', span: written.hostSpan });
  if (ownerOf(address)) return findings;

  // Without a scheme, "ann.lee@example.com" is an e-mail address.
  if (address.userInfo && posesAsHost(address.userInfo) && /\/|\.(?:com|net|org|gov)@/i.test(written.text)) {
    findings.push({ id: 'link.user_info', span: written.userInfoSpan, values });
  }
  const span = written.hostSpan;
  const disguisedIp = address.isIp && !written.host.startsWith('[') && !written.host.startsWith(address.host);
  if (disguisedIp || /%[2-7][\da-f]/i.test(written.host)) findings.push({ id: 'link.encoded_host', span, values });
  if (HIDDEN.test(link.raw.slice(span.start - link.span.start, span.end - link.span.start))) {
    findings.push({ id: 'link.hidden_characters', span, values });
  }
  return findings;
}

function shownAddress(text: string): Address | undefined {
  const [link] = findWrittenLinks(text, 0);
  // A headline that merely names a site does not claim to be its address.
  if (!link || text.length - link.raw.length > MAX_TEXT_AROUND_ADDRESS) return undefined;
  const address = parseAddress(refang(link.raw).text);
  return address && followWrappers(address);
}

/** A link whose text is one address while its target is another. */
export function findMismatch(
  { shown }: FoundLink,
  { address, hosting, popular }: Inspection,
): Finding<LinkSignalId> | undefined {
  const claimed = shown && shownAddress(shown.text);
  if (!claimed || claimed.domain === address.domain || hosting.kind === 'official') return undefined;
  const brand = ownerOf(claimed);
  const isSisterSite = !brand && address.name === claimed.name && !address.isTenant;
  // Newsletters route their own address through a click counter, but so do those who forge a bank's.
  const isCounted = popular || findParent(address.host, CLICK_COUNTERS) !== undefined;
  if (isSisterSite || (isCounted && !(brand && HOLDS_MONEY.includes(brand.sector)))) return undefined;
  return {
    id: 'link.text_mismatch',
    span: shown.span,
    values: { shown: claimed.unicodeHost, host: address.unicodeHost },
  };
}

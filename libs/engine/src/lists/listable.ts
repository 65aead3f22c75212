import { parse } from 'tldts';
import { otherScheme, parseAddress, type Address } from '../links/address.ts';
import { ownerOf } from '../links/brands/official-brand.ts';
import { BRANDS } from '../links/brands/brands.ts';
import { wholeLink } from '../links/found-link.ts';
import { classifyHost } from '../links/hosts/classify-host.ts';
import { endingOf, isInstitution, isRealEnding } from '../links/hosts/endings.ts';
import { findParent } from '../links/hosts/find-parent.ts';
import * as shared from '../links/hosts/shared-hosts.ts';
import { LISTED, lookUpAddress } from '../links/model/domain-table.ts';
import type { LinkModel } from '../links/model/link-model.ts';
import { refang } from '../links/refang.ts';
import { followWrappers } from '../links/unwrap.ts';
import { checkPhone } from '../phones/check-phone.ts';
import { wholePhone } from '../phones/found-phone.ts';
import { isOfficialNumber } from './official-numbers.ts';
import { hostOf, isSpecific, pageOf, valueOf } from './values.ts';

/** `protected`: listing it would block the innocent, as with a public suffix, an official domain or a shared host. */
export type Listable =
  { value: string; refusal?: undefined } | { value?: undefined; refusal: 'unreadable' | 'protected' };

/** How much of a host may be listed. */
type Extent = 'all' | 'pages' | 'nothing';

const NUMBER = /^\+?[\p{Nd}\p{Cf}\p{Pd}\s().]+$/u;
const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/u;
const HOST = /^(?:[\w-]{1,63}\.)+[a-z\d-]{1,63}$/u;
/** Read as links, these would name a whole mail provider, and a page that does not exist. */
const MAILBOX_OR_NETWORK = /^[^/@]*@[^/]*$|^\d+(?:\.\d+){3}\/\d\d?$/u;
/** Reserved for examples and tests, so a list of them harms nobody. */
const TEST_ENDINGS = ['example', 'test'];

/** Under a site that gives strangers subdomains, these are still the site's own. */
const SERVICE_LABEL = /^(?:m|web|apps?|share|files?|forms?|docs?|cdn|static|media|assets|objects|storage|i|img)\d*$/u;
/** The regional addresses of storage and cloud services look like a tenant's, and serve all of them. */
const SHARED_ENDPOINT =
  /^(?:oss-[\w-]+\.aliyuncs|(?:f\d+|s3\.[\w-]+)\.backblazeb2|lh\d+\.googleusercontent|(?:cos\.)?[a-z]{2}-[a-z-]+\.myqcloud|\w+\.cloudapp\.azure)\.com$/u;

function withParents(hosts: string[]): Set<string> {
  return new Set(hosts.flatMap((host) => host.split('.').map((_, index, labels) => labels.slice(index).join('.'))));
}

let sharedOrOfficial: Set<string> | undefined;

/** Whether it is, or stands above, a host that many share or that a brand owns. */
function coversOthers(host: string): boolean {
  const { TENANT_HOSTS, TEMPORARY_HOSTS, USER_CONTENT, SOCIAL_HOSTS, SHORTENERS } = shared;
  const tables = [
    TENANT_HOSTS,
    TEMPORARY_HOSTS,
    USER_CONTENT,
    SOCIAL_HOSTS,
    SHORTENERS,
    ...BRANDS.map(({ domains }) => domains),
  ];
  sharedOrOfficial ??= withParents(tables.flatMap((table) => [...table].map(hostOf)));
  return sharedOrOfficial.has(host) || parse(host, { allowPrivateDomains: true }).publicSuffix === host;
}

function isPopular({ host, domain, isTenant, subdomain }: Address, flags: number): boolean {
  if (isTenant) return false;
  if (flags & LISTED.shortener) return true;
  if (!(flags & (LISTED.top50k | LISTED.organisation))) return false;
  return !(flags & LISTED.open) || host === domain || SERVICE_LABEL.test(subdomain);
}

function extentOf(address: Address, model: LinkModel | undefined): Extent {
  const { host } = address;
  const flags = model ? lookUpAddress(model.domains, address) : 0;
  const { kind } = classifyHost(address, (flags & LISTED.shortener) !== 0);
  if (kind === 'private_ip' || kind === 'official') return 'nothing';
  if (address.isIp) return 'all';
  const isShared =
    ['user_page', 'shortener'].includes(classifyHost({ ...address, path: '/page' }).kind) ||
    findParent(host, shared.CLICK_COUNTERS) !== undefined ||
    SHARED_ENDPOINT.test(host) ||
    (kind === 'ipfs' && !host.includes('.ipfs.'));
  if (isShared || coversOthers(host) || ownerOf(address) || isInstitution(host)) return 'pages';
  return isPopular(address, flags) ? 'pages' : 'all';
}

/** Where a written link leads, if that is on the web. */
export function readDestination(written: string): Address | undefined {
  const { text } = refang(wholeLink(written).raw);
  const first = otherScheme(text) || /\s/u.test(text) ? undefined : parseAddress(text);
  const address = first && followWrappers(first);
  if (!address || !HOST.test(address.host)) return undefined;
  // A browser reads "42" as an IP address, but in a list it is a row's number.
  if (address.isIp) return /\d\.\d+\.\d+\.\d/u.test(text) ? address : undefined;
  const ending = endingOf(address.host);
  return isRealEnding(ending) || TEST_ENDINGS.includes(ending) ? address : undefined;
}

const isBareEnding = (text: string): boolean =>
  /^\.?[a-z]+$/iu.test(text) && isRealEnding(endingOf(text.toLowerCase()));

function listableNumber(written: string, country: string | undefined): Listable {
  const check = checkPhone(wholePhone(written), country);
  if (isOfficialNumber(check)) return { refusal: 'protected' };
  return check.number ? { value: check.number } : { refusal: 'unreadable' };
}

/** The value under which a link or number is listed just as it is written. With a model, popular sites are protected. */
export function toListable(
  written: string,
  { model, country }: { model?: LinkModel; country?: string } = {},
): Listable {
  if (NUMBER.test(written) && !IP_ADDRESS.test(written)) return listableNumber(written, country);
  const address = MAILBOX_OR_NETWORK.test(written) ? undefined : readDestination(written);
  if (!address) return { refusal: isBareEnding(written) ? 'protected' : 'unreadable' };
  const value = valueOf(address);
  const extent = extentOf(address, model);
  return extent === 'all' || (extent === 'pages' && isSpecific(value)) ? { value } : { refusal: 'protected' };
}

/** What a moderator may list for a reported link: its site, or on a site that others use, its page. */
export function proposalsFor(address: Address, model: LinkModel | undefined): string[] {
  const value = valueOf(address);
  const extent = extentOf(address, model);
  if (extent === 'nothing') return [];
  // A query can hold the victim's details, so it is kept only when nothing else names the page.
  if (extent === 'pages') return [pageOf(value), value].filter(isSpecific).slice(0, 1);
  const sites = new Set([address.host, address.domain]);
  return [...sites].filter((site) => toListable(site, { model }).value === site);
}

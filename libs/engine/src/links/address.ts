import punycode from 'punycode/punycode.js';
import { splitHost, type Host } from './hosts/split-host.ts';

/** A web address as a browser would follow it. Its scheme and a leading `www.` are dropped: neither proves anything. */
export interface Address extends Host {
  /** `host` as it is displayed, with punycode decoded. */
  unicodeHost: string;
  /** What stood before an `@`. */
  userInfo: string;
  port: string;
  /** Path, query and fragment, still percent-encoded, without a closing slash. */
  path: string;
  /** Browsers refuse the address, so this is a best reading of it. */
  malformed: boolean;
}

const MAX_HOST_LENGTH = 253;
const WEB_SCHEME = /^(?:(?:https?|ftp):[/\\]*|[/\\]{2,})/i;
const OTHER_SCHEME = /^([a-z][a-z\d+-]{0,30}):(?!\d{1,5}(?:[/?#]|$))/i;
const PARTS = /^(?:([^/\\?#]*)@)?([^/\\?#:]*)[^/\\?#]*(.*)$/s;
const READABLE_HOST = /^[\p{L}\p{M}\d_-]+(?:\.[\p{L}\p{M}\d_-]+)+$/u;

/** The scheme of a link that is not a web address, such as `javascript`. Browsers ignore tabs and line ends in it. */
export function otherScheme(text: string): string | undefined {
  const joined = text.replace(/[\t\n\r]/g, '');
  return WEB_SCHEME.test(joined) ? undefined : OTHER_SCHEME.exec(joined)?.[1]?.toLowerCase();
}

/** Decodes percent escapes, leaving broken ones as they are. */
export function decodePercent(text: string): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  }
}

function toUnicode(host: string): string {
  if (!host.includes('xn--')) return host;
  try {
    return punycode.toUnicode(host);
  } catch {
    return host;
  }
}

type Parts = Pick<Address, 'host' | 'userInfo' | 'port' | 'path' | 'malformed'>;

function readAsBrowser(text: string): Parts | undefined {
  try {
    const { hostname, username, password, port, pathname, search, hash } = new URL(`http://${text}`);
    const userInfo = password ? `${username}:${password}` : username;
    return { host: hostname, userInfo, port, path: pathname + search + hash, malformed: false };
  } catch {
    return undefined;
  }
}

function readLeniently(text: string): Parts | undefined {
  const [, userInfo = '', written = '', path = ''] = PARTS.exec(text) ?? [];
  const host = written.replace(/ ?\. ?/g, '.').toLowerCase();
  return READABLE_HOST.test(host) ? { host, userInfo, port: '', path, malformed: true } : undefined;
}

function tidyHost(written: string): string {
  if (!/^www\.|^\.|\.\.|\.$/.test(written)) return written;
  const labels = written.split('.').filter((label) => label !== '');
  const first = labels.findIndex((label, index) => label !== 'www' || index >= labels.length - 2);
  return labels.slice(first).join('.');
}

/** Reads refanged text as a web address, with or without its scheme. */
export function parseAddress(text: string): Address | undefined {
  const rest = text.replace(WEB_SCHEME, '');
  // Encoding a name as punycode takes quadratic time, and no real host is this long.
  if ((PARTS.exec(rest)?.[2]?.length ?? 0) > 4 * MAX_HOST_LENGTH) return undefined;
  const parts = readAsBrowser(rest) ?? readLeniently(rest);
  const host = tidyHost(parts?.host ?? '');
  if (!parts || host === '' || host.length > MAX_HOST_LENGTH) return undefined;
  const { domain, name, subdomain, suffix, isIp, isTenant } = splitHost(host);
  return {
    host,
    domain,
    name,
    subdomain,
    suffix,
    isIp,
    isTenant,
    unicodeHost: toUnicode(host),
    userInfo: parts.userInfo,
    port: parts.port === '443' ? '' : parts.port,
    path: parts.path.endsWith('/') ? parts.path.slice(0, -1) : parts.path,
    malformed: parts.malformed,
  };
}

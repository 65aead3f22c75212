import { decodePercent, parseAddress, type Address } from './address.ts';

type Reader = (address: Address) => string | undefined;

const parameter =
  (...names: string[]): Reader =>
  ({ path }) => {
    const query = new URLSearchParams(/\?([^#]*)/.exec(path)?.[1]);
    return names.map((name) => query.get(name)).find((value) => value) ?? undefined;
  };

const afterPrefix =
  (prefix: RegExp): Reader =>
  ({ path }) =>
    prefix.test(path) ? decodePercent(path.replace(prefix, '')) : undefined;

const proofpointV2: Reader = (address) =>
  decodePercent(parameter('u')(address)?.replaceAll('-', '%').replaceAll('_', '/') ?? '');

const proofpointV3: Reader = ({ path }) => path.slice('/v3/__'.length).split('__;', 1)[0];

const bing: Reader = (address) => {
  const encoded = parameter('u')(address)?.slice('a1'.length) ?? '';
  try {
    return atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
};

/** The translation proxy writes `my-site.com` as `my--site-com`. */
const translated: Reader = ({ host, path }) =>
  host.slice(0, host.indexOf('.')).replace(/--?/g, (dashes) => (dashes === '-' ? '.' : '-')) + path;

const GOOGLE = String.raw`(?:[a-z]+\.)?google\.(?:com|(?:com?\.)?[a-z]{2})`;

/** Services that only pass the reader on: a pattern for host and path, and how to read the destination. */
const WRAPPERS: [string, Reader][] = [
  [String.raw`[\w.-]+\.safelinks\.protection\.(?:outlook\.com|office365\.us)/`, parameter('url')],
  [String.raw`urldefense\.(?:proofpoint\.com|com|us)/v1/`, parameter('u')],
  [String.raw`urldefense\.(?:proofpoint\.com|com|us)/v2/`, proofpointV2],
  [String.raw`urldefense\.(?:proofpoint\.com|com|us)/v3/__`, proofpointV3],
  [String.raw`linkprotect\.cudasvc\.com/`, parameter('a')],
  [String.raw`[\w.-]+\.trendmicro\.com/wis/clicktime/`, parameter('url')],
  [String.raw`clicktime\.symantec\.com/`, parameter('u')],
  [String.raw`protect2?\.fireeye\.com/`, parameter('u')],
  [String.raw`secure-web\.cisco\.com/`, afterPrefix(/^\/[^/]+\//)],
  [String.raw`[\w.-]+\.awstrack\.me/`, afterPrefix(/^\/L0\//)],
  [String.raw`${GOOGLE}/url\?`, parameter('q', 'url')],
  [String.raw`${GOOGLE}/amp/`, afterPrefix(/^\/amp\/(?:s\/)?/)],
  [String.raw`${GOOGLE}/(?:translate|website)\?`, parameter('u')],
  [String.raw`(?:googleadservices\.com|[\w.-]+\.doubleclick\.net)/`, parameter('adurl')],
  [String.raw`(?:[\w-]+\.)?cdn\.ampproject\.org/`, afterPrefix(/^\/[a-z]{1,2}\/(?:s\/)?/)],
  [String.raw`[\w-]+\.translate\.goog(?:/|$)`, translated],
  [String.raw`youtube\.com/redirect`, parameter('q')],
  [String.raw`bing\.com/ck/a`, bing],
  [String.raw`lm?\.(?:facebook|instagram|messenger)\.com/`, parameter('u')],
  [String.raw`linkedin\.com/(?:redir/|safety/go)`, parameter('url')],
  [String.raw`(?:m\.|away\.)?vk\.com/away`, parameter('to')],
  [String.raw`steamcommunity\.com/linkfilter`, parameter('u', 'url')],
  [String.raw`duckduckgo\.com/l/`, parameter('uddg')],
  [String.raw`(?:slack-redir\.net|out\.reddit\.com)/`, parameter('url')],
  [String.raw`web\.archive\.org/web/`, afterPrefix(/^\/web\/[^/]+\//)],
  [String.raw`href\.li/`, afterPrefix(/^\/\?/)],
];
const MAX_WRAPPERS = 5;
const ANY_WRAPPER = new RegExp(`^(?:${WRAPPERS.map(([pattern]) => `(${pattern})`).join('|')})`, 'i');
const ONWARD_PARAMETER = /[?&#][\w.-]{0,40}=((?:https?(?::|%3a)|\/\/|%2f%2f)[^&]+)/i;

function asDestination(text: string | undefined): Address | undefined {
  const address = text && !/^\/[^/]/.test(text) ? parseAddress(text) : undefined;
  return address?.host.includes('.') ? address : undefined;
}

export const isWrapper = ({ host, path }: Address): boolean => ANY_WRAPPER.test(host + path);

function unwrap(address: Address): Address | undefined {
  const match = ANY_WRAPPER.exec(address.host + address.path);
  if (!match) return undefined;
  const read = WRAPPERS.find((_, index) => match[index + 1] !== undefined)?.[1];
  return asDestination(read?.(address));
}

/** Where known mail-security wrappers and redirectors send the reader in the end. */
export function followWrappers(first: Address): Address {
  let address = first;
  for (let hop = 0; hop < MAX_WRAPPERS; hop++) {
    const next = unwrap(address);
    if (!next) break;
    address = next;
  }
  return address;
}

/** Another site's address in a parameter. Sign-in pages carry these too, so the reader may or may not end up there. */
export function findOnward(address: Address): Address | undefined {
  const value = ONWARD_PARAMETER.exec(address.path)?.[1];
  const onward = asDestination(value && decodePercent(value));
  return onward?.domain === address.domain ? undefined : onward;
}

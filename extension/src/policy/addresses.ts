import { parseAddress } from '@scamsieve/engine/links/address';
import { classifyHost } from '@scamsieve/engine/links/hosts/classify-host';
import { endingOf, isRealEnding } from '@scamsieve/engine/links/hosts/endings';

/** Private ranges that the engine does not know as such: unspecified, carrier-grade NAT, and IPv4 within IPv6. */
const MORE_PRIVATE =
  /^(?:0\.|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.|\[::(?:ffff:(?:7f..|a..|ac1.|c0a8|a9fe):.*)?\])/u;
/** Reserved for examples, which the server's lists may hold. */
const TEST_ENDINGS = ['example', 'test'];

function isIntranet(url: string): boolean {
  const address = parseAddress(url);
  if (!address || classifyHost(address).kind === 'private_ip') return true;
  if (address.isIp) return MORE_PRIVATE.test(address.host);
  const ending = endingOf(address.host);
  return !address.host.includes('.') || !(isRealEnding(ending) || TEST_ENDINGS.includes(ending));
}

/** False for the browser's own pages, local files and intranet hosts, which are left alone. */
export const isPublicPage = (url: string | undefined): url is string =>
  url !== undefined && /^https?:\/\//iu.test(url) && URL.canParse(url) && !isIntranet(url);

/** The origin of a server as someone typed it. Plain http would expose the token, so it must stay in the building. */
export function serverOriginOf(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  const url = /^[a-z]+:\/\//iu.test(text) ? text : `http${isIntranet(text) ? '' : 's'}://${text}`;
  if (/\s/u.test(url) || !URL.canParse(url)) return undefined;
  const { protocol, origin } = new URL(url);
  return protocol === 'https:' || (protocol === 'http:' && isIntranet(url)) ? origin : undefined;
}

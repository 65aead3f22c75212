import ipaddr from 'ipaddr.js';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import http, { type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';

const MOST_REDIRECTS = 5;
const IDLE_MS = 30_000;
const REDIRECTS = [301, 302, 303, 307, 308];

export class RefusedAddress extends Error {
  override name = 'RefusedAddress';
}

/** Not private, loopback, link-local or reserved, and no IPv6 form that wraps an IPv4 address. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3')));
}

const resolveName = async (name: string): Promise<string[]> =>
  (await lookup(name, { all: true })).map(({ address }) => address);

function abortion(signal: AbortSignal, done: AbortSignal): Promise<never> {
  signal.throwIfAborted();
  return once(signal, 'abort', { signal: done }).then(() => Promise.reject(signal.reason as Error));
}

export function redirectOf({ statusCode = 0, headers: { location } }: IncomingMessage, from: URL): URL | undefined {
  return location && REDIRECTS.includes(statusCode) && URL.canParse(location, from.href)
    ? new URL(location, from)
    : undefined;
}

/** GETs that connect only to an address which has been checked, so a second look-up cannot lead elsewhere. */
export class GuardedHttp {
  constructor(
    private readonly mayReach = isPublicAddress,
    private readonly resolve = resolveName,
  ) {}

  /** One request. The caller must read or destroy the response. */
  async get(url: URL, signal: AbortSignal, headers: OutgoingHttpHeaders = {}): Promise<IncomingMessage> {
    const client = { 'http:': http, 'https:': https }[url.protocol];
    if (!client) throw new RefusedAddress('It is not a web address.');
    const addresses = await this.addressesOf(url.hostname.replace(/^\[|\]$/gu, ''), signal);
    const checked: LookupFunction = (_name, { all }, done) => {
      const found = addresses.map((address) => ({ address, family: isIP(address) }));
      if (all) done(null, found);
      else done(null, found[0]?.address ?? '', found[0]?.family);
    };
    return new Promise((resolve, reject) => {
      const options = {
        signal,
        agent: false,
        lookup: checked,
        timeout: IDLE_MS,
        headers: { 'user-agent': 'ScamSieve', ...headers },
      };
      const request = client.get(url, options, resolve);
      request.on('error', reject).on('timeout', () => request.destroy(new Error('It stopped answering.')));
    });
  }

  /** Follows redirects, checking each. */
  async fetch(first: URL, signal: AbortSignal, headers?: OutgoingHttpHeaders): Promise<IncomingMessage> {
    for (let [url, hop] = [first, 0]; ; hop++) {
      const response = await this.get(url, signal, headers);
      const next = hop < MOST_REDIRECTS && redirectOf(response, url);
      if (!next) return response;
      response.destroy();
      url = next;
    }
  }

  private async addressesOf(host: string, signal: AbortSignal): Promise<string[]> {
    const done = new AbortController();
    const addresses = isIP(host)
      ? [host]
      : await Promise.race([abortion(signal, done.signal), this.resolve(host)]).finally(() => done.abort());
    if (addresses.length === 0 || !addresses.every(this.mayReach))
      throw new RefusedAddress('Its address is not public.');
    return addresses;
  }
}

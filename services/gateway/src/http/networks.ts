import { KeyedHash } from '@scamsieve/platform/secrets/keyed-hash';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { isIPv4 } from 'node:net';

/** Some proxies add the client's port, which would make each connection a new caller. */
export const withoutPort = (address: string): string => address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/u, '$1$2');

/** An IPv4 address, or the /64 of an IPv6 address: one subscriber holds a whole /64. */
export function networkOf(address: string): string {
  const bare = withoutPort(address);
  if (isIPv4(bare)) return bare;
  if (!ipaddr.IPv6.isValid(bare)) return 'unknown';
  const parsed = ipaddr.process(bare);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Names callers by a keyed hash of their network. The address itself goes no further. */
export class Networks {
  private readonly hash: KeyedHash;
  private readonly known = new WeakMap<FastifyRequest, string>();

  constructor(secret: string) {
    this.hash = new KeyedHash(secret, 'network');
  }

  of(request: FastifyRequest): string {
    // The address is gone once the client has hung up.
    const name = this.known.get(request) ?? this.hash.of(networkOf(request.ip ?? ''));
    this.known.set(request, name);
    return name;
  }
}

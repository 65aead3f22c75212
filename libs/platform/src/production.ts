import { BlockList, isIP } from 'node:net';
import type { InferType } from 'yup';
import { listenSettings } from './process/health-server.ts';
import { flag, url } from './settings.ts';

export const siteSettings = listenSettings.shape({ PUBLIC_URL: url('https', 'http'), PRODUCTION: flag() });
type SiteSettings = InferType<typeof siteSettings>;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[(.*)\]$/u, '$1');
  const version = isIP(host);
  return version === 0 ? host === 'localhost' : LOOPBACK.check(host, version === 6 ? 'ipv6' : 'ipv4');
}

/** Whatever other machines can reach is production, unless the operator says otherwise. */
export function isProduction({ HOST, PUBLIC_URL, PRODUCTION }: Omit<SiteSettings, 'PORT'>): boolean {
  return PRODUCTION ?? !(isLoopback(HOST) && (!PUBLIC_URL || isLoopback(new URL(PUBLIC_URL).hostname)));
}

import type { LinkCheck } from '@scamsieve/engine/links/check-link';
import { classifyHost, type Hosting } from '@scamsieve/engine/links/hosts/classify-host';
import { expressionsOf, pageOf, valueOf } from '@scamsieve/engine/lists/values';

const SHARED: Hosting['kind'][] = ['user_page', 'ipfs', 'shortener'];

interface Scope {
  /** The values that would cover it on a list. */
  covers: string[];
  /** What trusting it, or going on to it, applies to: its host, or where strangers share one, its page. */
  site: string;
  /** The trusted sites that would vouch for it. */
  trustedBy: string[];
}

export function scopeOf({ addresses = [] }: LinkCheck): Scope {
  const covers = addresses.flatMap((address) => expressionsOf(valueOf(address), address.domain));
  const [own, onward] = addresses;
  if (!own) return { covers, site: '', trustedBy: [] };
  const isShared = SHARED.includes(classifyHost(own).kind);
  const site = isShared ? pageOf(valueOf(own)) : own.host;
  // A trusted site does not vouch for where it sends the reader on to, or for what its users publish.
  if (onward) return { covers, site, trustedBy: [] };
  return {
    covers,
    site,
    trustedBy: isShared ? covers.filter((value) => value === site || value.includes('/')) : covers,
  };
}

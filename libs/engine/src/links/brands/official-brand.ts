import { findParent } from '../hosts/find-parent.ts';
import { splitHost, type Host } from '../hosts/split-host.ts';
import type { Brand } from './brand.ts';
import { BRANDS } from './brands.ts';

const OWNERS = new Map(BRANDS.toReversed().flatMap((brand) => brand.domains.map((domain) => [domain, brand] as const)));

/** A brand answers for its subdomains, but not for those that it hands out to customers. */
const covers = (official: string, { isTenant, domain }: Host): boolean => !isTenant || official.length >= domain.length;

export function ownerOf(host: Host): Brand | undefined {
  const official = findParent(host.host, OWNERS);
  return official && covers(official, host) ? OWNERS.get(official) : undefined;
}

/** Whether `host` is one of the brand's own, or of a sister brand that shares a domain with it. */
export function belongsTo(host: string, brand: Brand): boolean {
  const owner = ownerOf(splitHost(host));
  return owner !== undefined && (owner === brand || owner.domains.some((domain) => brand.domains.includes(domain)));
}

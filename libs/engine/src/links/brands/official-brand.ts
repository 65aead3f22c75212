import { isInstitution } from '../hosts/endings.ts';
import { findParent } from '../hosts/find-parent.ts';
import { splitHost, type Host } from '../hosts/split-host.ts';
import type { Brand } from './brand.ts';
import { BRANDS } from './brands.ts';

const OWNERS = new Map(BRANDS.toReversed().flatMap((brand) => brand.domains.map((domain) => [domain, brand] as const)));

/** A brand answers for its subdomains, but not for those that it hands out to others. */
export function ownerOf({ host, domain }: Host): Brand | undefined {
  const official = findParent(host, OWNERS);
  return official && official.length >= domain.length ? OWNERS.get(official) : undefined;
}

/** Whether `host` is one of the brand's own, or of a sister brand that shares a domain with it. */
export function belongsTo(host: string, brand: Brand): boolean {
  const owner = ownerOf(splitHost(host));
  if (owner?.domains.some((domain) => brand.domains.includes(domain))) return true;
  // An agency's services are spread over its government's ending.
  return isInstitution(host) && findParent(host, new Set(brand.domains)) !== undefined;
}

import { findParent } from '../links/hosts/find-parent.ts';
import { SOCIAL_HOSTS } from '../links/hosts/shared-hosts.ts';
import type { CheckedLink } from './check-contents.ts';

const FEWEST_NETWORKS = 2;

function networkOf({ host = '', logOdds, imitatedBrand }: CheckedLink): string | undefined {
  return logOdds < 0 && !imitatedBrand ? findParent(host, SOCIAL_HOSTS) : undefined;
}

/**
 * The links that a message wants its reader to follow. Pages on several social networks, beside a link of another
 * kind, are a footer's "follow us" row. One that is flagged or imitates a brand always counts.
 */
export function destinationsOf(links: CheckedLink[]): CheckedLink[] {
  if (links.length <= FEWEST_NETWORKS) return links;
  const others = links.filter((link) => !networkOf(link));
  const networks = new Set(links.flatMap((link) => networkOf(link) ?? []));
  return others.length > 0 && networks.size >= FEWEST_NETWORKS ? others : links;
}

import type { Address } from '../address.ts';
import type { Hosting } from '../hosts/classify-host.ts';
import { isRiskyEnding } from '../hosts/endings.ts';
import type { Clue } from './clue.ts';

/** What it means for the reader that the page is hosted where it is. */
export function hostingClue(
  { unicodeHost: host, domain, suffix }: Address,
  hosting: Hosting,
  popular: boolean,
): Clue | undefined {
  switch (hosting.kind) {
    case 'official':
      return { id: 'link.official', evidence: domain, values: { domain, brand: hosting.brand.name } };
    case 'institution':
      return { id: 'link.institution', evidence: domain, values: { domain } };
    case 'private_ip':
      return { id: 'link.private_address', values: { host } };
    case 'public_ip':
      return { id: 'link.ip_host', values: { host } };
    case 'ipfs':
      return { id: 'link.ipfs' };
    case 'shortener':
      return { id: 'link.shortener', values: { host } };
    case 'user_page':
      return { id: 'link.shared_host', values: { service: host } };
    case 'temporary':
      return { id: 'link.temporary_host', evidence: suffix, values: { service: suffix } };
    case 'tenant':
      return { id: 'link.shared_host', evidence: suffix, values: { service: suffix } };
    case 'own':
      if (popular) return { id: 'link.popular', evidence: domain, values: { domain } };
      return isRiskyEnding(suffix)
        ? { id: 'link.risky_ending', evidence: `.${suffix}`, values: { ending: suffix } }
        : undefined;
  }
}

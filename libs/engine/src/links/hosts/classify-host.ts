import type { Address } from '../address.ts';
import type { Brand } from '../brands/brand.ts';
import { ownerOf } from '../brands/official-brand.ts';
import { isWrapper } from '../unwrap.ts';
import { isInstitution } from './endings.ts';
import { findParent } from './find-parent.ts';
import { OWN_PAGES, SHORTENERS, SOCIAL_HOSTS, TEMPORARY_HOSTS, USER_CONTENT } from './shared-hosts.ts';

/** Who answers for the page at an address. */
export type Hosting =
  | { kind: 'official'; brand: Brand }
  | {
      kind:
        | 'institution'
        | 'private_ip'
        | 'public_ip'
        | 'ipfs'
        | 'shortener'
        | 'user_page'
        | 'temporary'
        | 'tenant'
        | 'own';
    };

const PRIVATE_HOST =
  /^(?:(?:10|127)\.[\d.]+|(?:192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|\[(?:::1|f[cde][\da-f]{2}:.*)\])$|(?:^|\.)(?:localhost|local|internal|home\.arpa)$/;
const IPFS_HOST = /^[a-z\d]{46,}\.ip[fn]s\.|^baf[a-z\d]{50,}\./;
const IPFS_PATH = /^\/ip[fn]s\/[a-z\d]{46}/i;

function isUserPage({ host, path }: Address): boolean {
  const folder = /^\/([^/?#]{0,40})/.exec(path)?.[1]?.toLowerCase();
  if (folder === undefined) return false;
  const site = host.replace(/^(?:m|mobile|web|app)\.(?=.+\.)/, '');
  if (SOCIAL_HOSTS.has(site)) return folder !== '' && !OWN_PAGES.has(folder);
  return findParent(host, USER_CONTENT) !== undefined || USER_CONTENT.has(`${site}/${folder}`);
}

export function classifyHost(address: Address, isListedShortener = false): Hosting {
  const { host, path } = address;
  if (PRIVATE_HOST.test(host)) return { kind: 'private_ip' };
  if (address.isIp) return { kind: 'public_ip' };
  if (IPFS_HOST.test(host) || IPFS_PATH.test(path)) return { kind: 'ipfs' };
  // A wrapper that could not be read hides its destination as a shortener does, whoever runs it.
  if (isWrapper(address)) return { kind: 'shortener' };
  if (isUserPage(address)) return { kind: 'user_page' };
  const brand = ownerOf(address);
  if (brand) return { kind: 'official', brand };
  if (path !== '' && (isListedShortener || findParent(host, SHORTENERS))) return { kind: 'shortener' };
  if (address.isTenant) return { kind: findParent(host, TEMPORARY_HOSTS) ? 'temporary' : 'tenant' };
  return { kind: isInstitution(host) ? 'institution' : 'own' };
}

import { parse } from 'tldts';
import { isInstitution } from './endings.ts';
import { findParent } from './find-parent.ts';
import { TEMPORARY_HOSTS, TENANT_HOSTS } from './shared-hosts.ts';

/** For `login.shop.example.co.uk`: subdomain `login.shop`, name `example`, suffix `co.uk`. */
export interface Host {
  host: string;
  /** The part that one owner controls: name and suffix. */
  domain: string;
  name: string;
  subdomain: string;
  suffix: string;
  isIp: boolean;
  /** The suffix is a service that hands out names to anyone, such as `github.io`. */
  isTenant: boolean;
}

const PUBLIC_SUFFIX_OPTIONS = { allowPrivateDomains: true, extractHostname: false, validateHostname: false };

export function splitHost(host: string): Host {
  const { isIp, isPrivate, publicSuffix } = parse(host, PUBLIC_SUFFIX_OPTIONS);
  if (isIp || host.startsWith('[')) {
    return { host, domain: host, name: '', subdomain: '', suffix: '', isIp: true, isTenant: false };
  }
  const parent = host.slice(host.indexOf('.') + 1);
  const service = findParent(parent, TENANT_HOSTS) ?? findParent(parent, TEMPORARY_HOSTS) ?? '';
  // A suffix can be a site too, as gov.uk and netlify.app are.
  const listed = publicSuffix === host ? parent : (publicSuffix ?? parent);
  const suffix = service.length > listed.length ? service : listed;
  const labels = host.slice(0, Math.max(0, host.length - suffix.length - 1)).split('.');
  const name = labels.pop() ?? '';
  const isTenant = service !== '' || (isPrivate === true && publicSuffix !== host && !isInstitution(host));
  return {
    host,
    domain: name ? `${name}.${suffix}` : host,
    name,
    subdomain: labels.join('.'),
    suffix,
    isIp: false,
    isTenant,
  };
}

import type { Host } from '../hosts/split-host.ts';
import { hashText } from './hash.ts';

/** What public lists say of a domain, one bit each. */
export const LISTED = {
  top5k: 1,
  top50k: 2,
  /** Much looked up, which scam domains can be too. */
  busy: 4,
  /** The site of a known organisation. */
  organisation: 8,
  /** Strangers can publish under it. */
  open: 16,
  shortener: 32,
} as const;

/** Domains by hash, sorted by key. The check makes a chance or planned collision unlikely. */
export interface DomainTable {
  keys: Uint32Array;
  checks: Uint16Array;
  flags: Uint8Array;
}

const checkOf = (domain: string): number => hashText(domain, 0x9e3779b9) >>> 16;

export function buildDomainTable(flagsByDomain: Map<string, number>): DomainTable {
  const rows = Array.from(flagsByDomain, ([domain, flags]) => ({
    key: hashText(domain),
    check: checkOf(domain),
    flags,
  }));
  rows.sort((a, b) => a.key - b.key);
  return {
    keys: Uint32Array.from(rows, (row) => row.key),
    checks: Uint16Array.from(rows, (row) => row.check),
    flags: Uint8Array.from(rows, (row) => row.flags),
  };
}

function lookUp({ keys, checks, flags }: DomainTable, domain: string): number {
  const key = hashText(domain);
  let low = 0;
  for (let high = keys.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] ?? 0) < key) low = middle + 1;
    else high = middle;
  }
  for (; keys[low] === key; low++) if (checks[low] === checkOf(domain)) return flags[low] ?? 0;
  return 0;
}

/** The flags of a host's domain. A single host can be open to strangers on a domain that is not. */
export function lookUpAddress(table: DomainTable, { host, domain }: Host): number {
  return lookUp(table, domain) | (host === domain ? 0 : lookUp(table, host) & (LISTED.open | LISTED.shortener));
}

/** Widely visited or a known organisation's, and not open to strangers. */
export const isEstablished = (flags: number): boolean =>
  (flags & (LISTED.top50k | LISTED.organisation)) !== 0 && (flags & (LISTED.open | LISTED.shortener)) === 0;

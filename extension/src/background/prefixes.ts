import { withPrefixes } from '@scamsieve/contracts/lists/hashes';
import type { PrefixPage } from '@scamsieve/contracts/lists/prefixes';
import { get, set } from 'idb-keyval';
import { call } from './server.ts';

/** Removed entries stay in a copy until it is made anew. The look-up has the last word meanwhile. */
const REFILL_MS = 7 * 86_400_000;

/** This device's copy of a server's lists, as sorted hash prefixes. */
export interface Prefixes {
  server: string;
  listed: Uint32Array;
  cleared: Uint32Array;
  edition?: string;
  next: string;
  begunAt: number;
  isWhole: boolean;
}

const blank = (server: string): Prefixes => ({
  server,
  listed: new Uint32Array(),
  cleared: new Uint32Array(),
  next: '0',
  begunAt: Date.now(),
  isWhole: false,
});

let inUse: Promise<Prefixes | undefined> | undefined;

export async function readPrefixes(server: string): Promise<Prefixes | undefined> {
  const prefixes = await (inUse ??= get<Prefixes>('prefixes').catch(() => undefined));
  return prefixes?.server === server ? prefixes : undefined;
}

const withPages = (sorted: Uint32Array, pages: string[]): Uint32Array =>
  withPrefixes(sorted, btoa(pages.map((page) => atob(page)).join('')));

/** Adds what is new to `copy`, as far as the server answers. Undefined if the copy is of another edition. */
async function extend(copy: Prefixes, token: string): Promise<Prefixes | undefined> {
  const pages: PrefixPage[] = [];
  let { next, edition, isWhole } = copy;
  for (let hasMore = true; hasMore;) {
    const route = `GET /api/device/prefixes?after=${encodeURIComponent(next)}`;
    const page = await call<PrefixPage>(copy.server, route, { token }).catch(() => undefined);
    if (!page) break;
    if (page.edition !== (edition ?? page.edition)) return undefined;
    pages.push(page);
    ({ next, edition, hasMore } = page);
    isWhole ||= !hasMore;
  }
  if (next === copy.next && isWhole === copy.isWhole) return copy;
  const listed = withPages(
    copy.listed,
    pages.map(({ prefixes }) => prefixes),
  );
  const cleared = withPages(
    copy.cleared,
    pages.map(({ cleared }) => cleared),
  );
  return { ...copy, listed, cleared, next, edition, isWhole };
}

/** A new copy is filled beside the old one, which serves until then. One that breaks off goes on next time. */
export async function updatePrefixes(server: string, token: string): Promise<void> {
  const old = await readPrefixes(server);
  const isCurrent = old !== undefined && Date.now() - old.begunAt < REFILL_MS;
  let copy = isCurrent ? await extend(old, token) : undefined;
  if (!copy) {
    const begun = await get<Prefixes>('refill');
    copy = (begun?.server === server ? await extend(begun, token) : undefined) ?? (await extend(blank(server), token));
    const mustWait = old !== undefined && !copy?.isWhole;
    await set('refill', mustWait ? copy : undefined);
    if (mustWait) return;
  }
  if (copy === old) return;
  inUse = Promise.resolve(copy);
  await set('prefixes', copy);
}

import {
  checkupValue,
  hashOf,
  hashOfPieces,
  hasPrefixOf,
  MAX_PREFIXES_ASKED,
  prefixOf,
  withPrefixes,
  type CheckupList,
} from '@scamsieve/contracts/lists/hashes';
import type { HashedListings, PrefixPage } from '@scamsieve/contracts/lists/prefixes';
import { naming, unchecked, type Result } from './finding.ts';

const PIECE_BYTES = 2 * 1024 * 1024;

export interface ListServer {
  readPrefixes: (list: CheckupList, after: string) => Promise<PrefixPage>;
  lookUp: (prefixes: string[]) => Promise<HashedListings>;
}

/** The list comes to the device. The server hears only the prefixes that match it. */
export async function checkAgainst(
  server: ListServer,
  list: CheckupList,
  things: { id: string; name: string }[],
): Promise<Result> {
  const hashed = things.map(({ id, name }) => ({ name, hash: hashOf(checkupValue(list, id)) }));
  const matched = new Set<string>();
  let hasEntries = false;
  for (let page = { next: '0', hasMore: true, prefixes: '' }; page.hasMore;) {
    page = await server.readPrefixes(list, page.next);
    const prefixes = withPrefixes(new Uint32Array(), page.prefixes);
    hasEntries ||= prefixes.length > 0;
    for (const { hash } of hashed) if (hasPrefixOf(prefixes, hash)) matched.add(prefixOf(hash));
  }
  if (!hasEntries) return unchecked('noList');
  const { items } = matched.size > 0 ? await server.lookUp([...matched].slice(0, MAX_PREFIXES_ASKED)) : { items: [] };
  const listed = hashed.filter(({ hash }) => items.some((item) => item.hash === hash));
  return naming(
    listed.map(({ name }) => name),
    'danger',
  );
}

export function hashFile(file: Blob, onProgress: (share: number) => void, signal: AbortSignal): Promise<string> {
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      signal.throwIfAborted();
      onProgress(at / file.size);
      yield new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
    }
  }
  return hashOfPieces(pieces());
}

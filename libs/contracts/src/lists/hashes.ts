import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const PREFIX_BYTES = 4;
export const MAX_PREFIXES_ASKED = 100;

/** The check-up's lists share a table with links and numbers, which never begin like this. */
export const VALUE_MARKS = { extensions: 'extension:', files: 'sha256:' } as const;
export type CheckupList = keyof typeof VALUE_MARKS;

/** How a list names an extension's id, or a file's SHA-256. */
export const checkupValue = (list: CheckupList, id: string): string => VALUE_MARKS[list] + id.toLowerCase();

export const isCheckupValue = (value: string): boolean =>
  value.startsWith(VALUE_MARKS.extensions) || value.startsWith(VALUE_MARKS.files);

/** SHA-256, in hex. */
export const hashOf = (value: string): string => bytesToHex(sha256(utf8ToBytes(value)));

export const prefixOf = (hash: string): string => hash.slice(0, 2 * PREFIX_BYTES);

/** `sorted` with a downloaded page's prefixes, in order. */
export function withPrefixes(sorted: Uint32Array, base64: string): Uint32Array {
  const bytes = new DataView(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer);
  const all = new Uint32Array(sorted.length + bytes.byteLength / PREFIX_BYTES);
  all.set(sorted);
  for (let at = sorted.length; at < all.length; at++) all[at] = bytes.getUint32((at - sorted.length) * PREFIX_BYTES);
  return all.sort();
}

export function hasPrefixOf(sorted: Uint32Array, hash: string): boolean {
  const wanted = parseInt(prefixOf(hash), 16);
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === wanted;
}

/** Reads a file a piece at a time, so that its size does not matter. */
export async function hashOfPieces(pieces: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = sha256.create();
  for await (const piece of pieces) hash.update(piece);
  return bytesToHex(hash.digest());
}

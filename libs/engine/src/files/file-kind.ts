export type FileKind = 'picture' | 'heic' | 'pdf' | 'outlook' | 'binary' | 'text';

/** How many of a file's first bytes tell its kind. */
export const SIGNATURE_BYTES = 512;

// By hexadecimal prefix. Names and declared types are often wrong, or missing.
const SIGNATURES: [FileKind, RegExp][] = [
  // PNG, JPEG, GIF, WebP, BMP and AVIF.
  ['picture', /^(?:89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|424d.{8}0{8}|.{8}66747970617669)/u],
  ['heic', /^.{8}66747970(?:6865|6d6966|6d7366)/u],
  ['pdf', /^255044462d/u],
  // Old Word and Excel files share this container.
  ['outlook', /^d0cf11e0a1b11ae1/u],
  ['text', /^(?:fffe|feff)/u],
];

const ESCAPE = 0x1b;
const isControl = (byte: number): boolean => byte < 9 || (byte > 15 && byte < 32 && byte !== ESCAPE);

export function kindOfFile(bytes: Uint8Array): FileKind {
  const hex = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const known = SIGNATURES.find(([, signature]) => signature.test(hex));
  return known?.[0] ?? (bytes.subarray(0, SIGNATURE_BYTES).filter(isControl).length > 2 ? 'binary' : 'text');
}

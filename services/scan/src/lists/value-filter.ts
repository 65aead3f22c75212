const ADDRESS_BITS = 27;

/** A Bloom filter of 16 MB. With a million values, about one in 2,000 of the others seems to be in it too. */
export class ValueFilter {
  private readonly bits = new Uint8Array(2 ** ADDRESS_BITS / 8);
  size = 0;

  add(value: string): void {
    for (const bit of bitsOf(value)) this.bits[bit >>> 3] = (this.bits[bit >>> 3] ?? 0) | (1 << (bit & 7));
    this.size++;
  }

  mayHave(value: string): boolean {
    return this.size > 0 && bitsOf(value).every((bit) => (this.bits[bit >>> 3] ?? 0) & (1 << (bit & 7)));
  }
}

function bitsOf(value: string): number[] {
  let hash = 0x811c9dc5;
  for (let at = 0; at < value.length; at++) hash = Math.imul(hash ^ value.charCodeAt(at), 0x01000193);
  const mixed = hash ^ (hash >>> 15);
  return [Math.imul(mixed, 0x2c1b3c6d) >>> (32 - ADDRESS_BITS), Math.imul(mixed, 0x297a2d39) >>> (32 - ADDRESS_BITS)];
}

import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { hashOf, hasPrefixOf, prefixOf, withPrefixes } from './hashes.ts';

const pack = (values) => Buffer.from(values.map((value) => prefixOf(hashOf(value))).join(''), 'hex').toString('base64');

test('a copy that was filled page by page has exactly the prefixes of its entries', () => {
  const values = fc.array(fc.string());
  const property = fc.property(values, values, values, (first, second, others) => {
    const copy = withPrefixes(withPrefixes(new Uint32Array(), pack(first)), pack(second));
    const listed = [...first, ...second];
    for (const value of [...listed, ...others]) {
      expect(hasPrefixOf(copy, createHash('sha256').update(value).digest('hex'))).toBe(listed.includes(value));
    }
  });
  fc.assert(property, { seed: 8 });
});

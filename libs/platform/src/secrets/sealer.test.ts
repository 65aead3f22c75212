import fc from 'fast-check';
import { KeyedHash } from './keyed-hash.ts';
import { Sealer } from './sealer.ts';

const sealer = new Sealer(['old']);

test('any text comes back as it was sealed, in another process too', () => {
  const other = new Sealer(['old']);
  const roundTrip = (text) => void expect(other.open(sealer.seal(text))).toBe(text);
  fc.assert(fc.property(fc.string({ unit: 'binary' }), roundTrip), { seed: 1 });
});

test('the same value never seals the same way, nor readably', () => {
  const [first, second] = [sealer.seal('marmalade'), sealer.seal('marmalade')];
  expect(first.subarray(-20).equals(second.subarray(-20))).toBe(false);
  expect(first.includes('marmalade')).toBe(false);
});

test('a changed bit or a cut end makes it unreadable', () => {
  const sealed = sealer.seal('hello');
  for (let index = 0; index < sealed.length; index++) {
    const damaged = Buffer.from(sealed);
    damaged[index] ^= 1;
    expect([sealer.open(damaged), sealer.open(sealed.subarray(0, index))]).toEqual([undefined, undefined]);
  }
});

test('secrets rotate: the first seals, and all open', () => {
  const [prepared, switched, finished] = [new Sealer(['old', 'new']), new Sealer(['new', 'old']), new Sealer(['new'])];
  expect(sealer.open(prepared.seal('hi'))).toBe('hi');
  expect(prepared.open(switched.seal('hi'))).toBe('hi');
  expect(switched.open(prepared.seal('hi'))).toBe('hi');
  expect(finished.open(prepared.seal('hi'))).toBeUndefined();
});

test('a keyed hash tells apart secrets, purposes, parts and lone surrogates', () => {
  const hash = new KeyedHash('secret', 'purpose');
  const names = [
    new KeyedHash('other', 'purpose').of('ab', 'c'),
    new KeyedHash('secret', 'other').of('ab', 'c'),
    ...[['ab', 'c'], ['a', 'bc'], ['\ud800'], ['\ud801']].map((parts) => hash.of(...parts)),
  ];
  expect(new Set(names).size).toBe(6);
  expect(hash.uuidOf('a')).toMatch(/^[\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
});

import fc from 'fast-check';
import { KeyedHash } from './keyed-hash.ts';
import { Sealer } from './sealer.ts';

const sealer = new Sealer(['old']);

test('any text comes back as it was sealed, in another process too', () => {
  const other = new Sealer(['old']);
  const text = fc.array(fc.integer({ min: 0, max: 0xffff })).map((units) => String.fromCharCode(...units));
  fc.assert(
    fc.property(text, (content) => void expect(other.open(sealer.seal({ content }))).toEqual({ content })),
    { seed: 1 },
  );
});

test('the same value never seals the same way, nor readably', () => {
  const [first, second] = [sealer.seal({ text: 'marmalade' }), sealer.seal({ text: 'marmalade' })];
  expect(first.subarray(-30).equals(second.subarray(-30))).toBe(false);
  expect(first.includes('marmalade')).toBe(false);
});

test('a changed bit or a cut end makes it unreadable', () => {
  const sealed = sealer.seal({ text: 'hello' });
  for (let index = 0; index < sealed.length; index++) {
    const damaged = Buffer.from(sealed);
    damaged[index] ^= 1;
    expect([sealer.open(damaged), sealer.open(sealed.subarray(0, index))]).toEqual([undefined, undefined]);
  }
});

test('secrets rotate: the first seals, and all open', () => {
  const [prepared, switched, finished] = [new Sealer(['old', 'new']), new Sealer(['new', 'old']), new Sealer(['new'])];
  expect(sealer.open(prepared.seal({}))).toEqual({});
  expect(prepared.open(switched.seal({}))).toEqual({});
  expect(switched.open(prepared.seal({}))).toEqual({});
  expect(finished.open(prepared.seal({}))).toBeUndefined();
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

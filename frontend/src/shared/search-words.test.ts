import fc from 'fast-check';
import { matcherFor } from './search-words.ts';

test.each([
  ['  PASSWORD forgot? ', 'I forgot my password.', true],
  ['contrasena', 'He olvidado mi contraseña.', true],
  ['删除数据', '怎样下载或删除我的数据？', true],
  ['ＱＲ', 'a QR code', true],
  ['', 'anything', true],
  ['password refund', 'I forgot my password.', false],
])('%j in %j is %s', (query, text, found) => {
  expect(matcherFor(query)(text)).toBe(found);
});

test('any text is found by itself', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => matcherFor(text)(text));
  fc.assert(property, { seed: 1 });
});

import fc from 'fast-check';
import { MASK, normalise } from '../text/normalise.ts';
import { FIRST_PIECE, pieceKey, SYMBOLS, tokenise } from './tokenise.ts';
import { Vocabulary } from './vocabulary.ts';

const PIECES = [' pay', ' payment', 'ment', 's', ' re', 'pay', ' now', '账户', '账', '冻结', ' код'];
const NAMES = [...Object.keys(SYMBOLS).map((name) => `<${name}>`), ...PIECES];
const vocabulary = new Vocabulary(Int32Array.from(PIECES, (piece) => pieceKey(piece.trim(), piece.startsWith(' '))));

test.each([
  ['payments', [' payment', 's']],
  ['repayment', [' re', 'pay', 'ment']],
  ['pay, now!!! 🙂', [' pay', ' now']],
  ['您账户已冻结pay', ['账户', '冻结', ' pay']],
  ['код 4', [' код', '<digit>']],
  ['£1,200.50 20%', ['<money>', '<number>', '<percent>']],
  ['+1 (202) 555-0143 now', ['<longNumber>', ' now']],
  [`pay ${MASK}`, [' pay', '<link>']],
  ['now pay.ments1@pay.example now', [' now', '<address>', ' now']],
  ['@payments @ now', ['<handle>', ' now']],
  ['pay s8pay2s now', [' pay', '<number>', ' now']],
  ['pay500now', [' pay', '<number>', ' now']],
  ['', []],
])('reads %j', (text, expected) => {
  expect(tokenise(text, vocabulary).ids.map((id) => NAMES[id])).toEqual(expected);
});

test.each(['', '12', 'a-b', 'aб', 'a'.repeat(17)])('%j cannot be a piece', (letters) => {
  expect(pieceKey(letters, true)).toBeUndefined();
});

test('tokens of any text are known, in order and inside it', () => {
  const part = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...PIECES, '@', '.', '7', ' '));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const { text } = normalise(parts.join(''));
      const { ids, starts, ends } = tokenise(text, vocabulary);
      ids.forEach((id, index) => {
        expect(id).toBeLessThan(FIRST_PIECE + PIECES.length);
        expect(starts[index]).toBeGreaterThanOrEqual(ends[index - 1] ?? 0);
        expect(ends[index]).toBeGreaterThan(starts[index]);
        expect(ends[index]).toBeLessThanOrEqual(text.length);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

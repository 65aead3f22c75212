import fc from 'fast-check';
import { foldCode, newRecoveryCode, totpStep } from './codes.ts';

// RFC 6238's SHA-1 example, cut to six digits.
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const AT = 1_111_111_109_000;

test('a TOTP code is good for its step and the next ones on either side', () => {
  const steps = [-60, -30, 0, 30, 60].map((seconds) => totpStep(SECRET, '081804', AT + seconds * 1000));
  expect(steps).toEqual([undefined, 37037036, 37037036, 37037036, undefined]);
});

test('digits of any of our scripts, with any gaps, are the same code', () => {
  const zeros = fc.constantFrom(0x30, 0x660, 0x6f0, 0x966, 0xff10);
  const gaps = fc.constantFrom('', ' ', '-', '\u00a0', '\u200f');
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }), zeros, gaps, (digits, zero, gap) => {
      expect(foldCode(digits.map((digit) => String.fromCharCode(zero + digit)).join(gap))).toBe(digits.join(''));
    }),
    { seed: 6 },
  );
});

test('a recovery code survives capitals and lost dashes', () => {
  const code = newRecoveryCode();
  expect(foldCode(code.toUpperCase())).toBe(code.replaceAll('-', ''));
});

import fc from 'fast-check';
import { decode, withoutUtf16 } from './encoding.ts';
import { readLines } from './input.ts';

async function linesOf(bytes, chunkSize) {
  const count = Math.ceil(bytes.length / chunkSize);
  const chunks = Array.from({ length: count }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  const lines = [];
  for await (const line of readLines(withoutUtf16(chunks))) lines.push(decode(line));
  return lines;
}

test('lines come out the same, whatever their ends and encoding, and wherever the input is cut', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '語', '😀', '\u2028') }).map((text) => `xyz${text}`);
  const file = fc.record({
    lines: fc.array(line, { minLength: 1 }),
    mark: fc.constantFrom('', '\ufeff'),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    isClosed: fc.boolean(),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    chunkSize: fc.integer({ min: 6, max: 11 }),
  });
  await fc.assert(
    fc.asyncProperty(file, async ({ lines, mark, end, isClosed, encoding, chunkSize }) => {
      const bytes = Buffer.from(mark + lines.join(end) + (isClosed ? end : ''), encoding);
      expect(await linesOf(bytes, chunkSize)).toEqual(lines);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('Windows-1252 and slightly damaged UTF-8 are read, and other code pages are refused', () => {
  expect(decode(Buffer.from('Réglez 5 \x80', 'latin1'))).toBe('Réglez 5 €');
  expect(decode(Buffer.from('Ваш пароль').subarray(0, -1))).toBe('Ваш парол\ufffd');
  const [windows1251, gbk] = ['c2e0f820efe0f0eeebfc', 'c4fab5c4d5cbbba7d2d1b1bbb6b3bde1'];
  for (const hex of [windows1251, gbk]) expect(() => decode(Buffer.from(hex, 'hex'))).toThrow('Save it as UTF-8');
});

test('a stray NUL does not make UTF-8 look like UTF-16', async () => {
  expect(await linesOf(Buffer.from('\0Send your PIN'), 100)).toEqual(['\0Send your PIN']);
});

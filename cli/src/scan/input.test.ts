import fc from 'fast-check';
import { readLines } from './input.ts';

async function collect(pieces) {
  const lines = [];
  for await (const line of readLines(pieces)) lines.push(line);
  return lines;
}

test('lines come out the same, whatever their ends and wherever the input is cut', async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', ' ', '{', '\u2028') }).map((text) => `x${text}`));
  await fc.assert(
    fc.asyncProperty(
      lines,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
      fc.integer({ min: 1, max: 7 }),
      async (wanted, end, isClosed, size) => {
        const text = wanted.join(end) + (isClosed && wanted.length > 0 ? end : '');
        expect(await collect(text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [])).toEqual(wanted);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

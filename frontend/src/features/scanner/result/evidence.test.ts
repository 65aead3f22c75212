import { SIGNAL_TONES } from '@scamsieve/contracts/scan/vocabulary';
import fc from 'fast-check';
import { signal } from '../testing/results.ts';
import { toReasons, toSegments } from './evidence.ts';

const segmentsOf = (content, signals) => toSegments(content, toReasons(signals, content));
const draw = (content, signals) =>
  segmentsOf(content, signals)
    .map(({ text, tone, numbers }) => (tone ? `<${tone[0]}:${text}>` : text) + numbers.map((n) => `(${n})`).join(''))
    .join('');

test('reasons come warnings first, once each, and are numbered when they point at the text', () => {
  const signals = [signal('Official', 0, 2, 'reassuring'), signal('Vague'), signal('Fee', 3, 5), signal('Fee', 6, 8)];
  const reasons = toReasons(signals, 'ab cd ef').map(({ message, number, spans }) => [message, number, spans.length]);
  expect(reasons).toEqual([
    ['Vague', undefined, 0],
    ['Fee', 1, 2],
    ['Official', 2, 1],
  ]);
});

test('a warning shows through a reassurance that overlaps it', () => {
  const signals = [signal('Known', 0, 11, 'reassuring'), signal('Fee', 4, 7)];
  expect(draw('one two six', signals)).toBe('<r:one ><w:two>(1)<r: six>(2)');
});

test('numbers never break up a link', () => {
  expect(draw('see bit.ly/abc now', [signal('Short', 4, 10), signal('Ending', 7, 10)])).toBe(
    'see <w:bit.ly>/abc(1)(2) now',
  );
});

test('in text without spaces, a number follows its evidence', () => {
  expect(draw('请立即付款否则停机', [signal('Urgent', 1, 3)])).toBe('请<w:立即>(1)付款否则停机');
});

test('evidence beyond an excerpt is cut or left out', () => {
  expect(draw('pay now', [signal('Cut', 4, 90), signal('Gone', 200, 210)])).toBe('pay <w:now>(1)');
});

test('however spans lie, the text is unchanged, exactly the evidence is marked, and every number appears', () => {
  const anySignal = fc
    .tuple(fc.string(), fc.nat(40), fc.nat(40), fc.constantFrom(...SIGNAL_TONES))
    .map((parts) => signal(...parts));
  const property = fc.property(
    fc.string({ unit: 'grapheme', maxLength: 30 }),
    fc.array(anySignal),
    (content, signals) => {
      const segments = segmentsOf(content, signals);
      expect(segments.map(({ text }) => text).join('')).toBe(content);

      const marked = segments.flatMap(({ text, tone }) => text.split('').map(() => tone !== undefined));
      expect(marked).toEqual(
        content.split('').map((_, at) => signals.some(({ start, end }) => start <= at && at < end)),
      );

      const numbers = toReasons(signals, content).flatMap(({ number }) => number ?? []);
      expect(new Set(segments.flatMap((segment) => segment.numbers))).toEqual(new Set(numbers));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

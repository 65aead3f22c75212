import fc from 'fast-check';
import { withoutFurniture } from './furniture.ts';
import { toInk } from './ink.ts';
import { joinLines } from './join-lines.ts';

/** Lines as Tesseract gives them, in type of 20 by 40 pixels. A blank line leaves a gap. */
function layOut(rows, top = 300) {
  const toWords = (row, y0) =>
    [...row.matchAll(/\S+/g)].map(({ 0: text, index }) => {
      return { text, confidence: 90, x0: 20 * index, x1: 20 * (index + text.length), y0, y1: y0 + 40 };
    });
  return rows.map((row, index) => toWords(row, top + 55 * index)).filter((line) => line.length > 0);
}
const read = (rows, top?) => joinLines(withoutFurniture(layOut(rows, top), 1100, 2400));

test.each([
  [['Pay at https://royalmail-', 'redelivery.top/pay now'], 'Pay at https://royalmail-redelivery.top/pay now'],
  [['Pay the fee at https://', 'post.example/a'], 'Pay the fee at https://post.example/a'],
  [['Pay at https://post.', 'example/a today'], 'Pay at https://post.example/a today'],
  [['https://averyveryverylo', 'ngname.example'], 'https://averyveryverylongname.example'],
  [['Go to post.example/', 'track?id=7 now'], 'Go to post.example/track?id=7 now'],
  [['https://a.example/abcde', 'fg7/h'], 'https://a.example/abcdefg7/h'],
  [['Go to my-post-', 'office.example/a'], 'Go to my-post-office.example/a'],
  [['See https: //a.example'], 'See https://a.example'],
  [['Pay at https://a.example/', 'Thanks'], 'Pay at https://a.example/ Thanks'],
  [['Pay at https://a.example', 'within 24 hours'], 'Pay at https://a.example within 24 hours'],
  [['Visit us at a.example.', 'Reply STOP to end'], 'Visit us at a.example. Reply STOP to end'],
  [['https://a.example/', 'https://b.example/'], 'https://a.example/ https://b.example/'],
  [['Hi Ann', 'it is about the parcel'], 'Hi Ann\nit is about the parcel'],
  [['您的 账户 已', '被 冻结'], '您的账户已被冻结'],
])('%j is joined as %j', (rows, text) => {
  expect(read(rows)).toBe(text);
});

test('the status bar, times and buttons are left out, and times within a message are kept', () => {
  const rows = [
    '9:41   LTE 87%',
    '',
    '< Messages          CD',
    '',
    'Mon 10:42 AM',
    '',
    'Come at 10:30',
    '',
    'Send it.     10:42',
    '',
    'Zugestellt',
    '',
    '4471',
  ];
  expect(read(rows, 40)).toBe('Come at 10:30\nSend it.\n4471');
});

test('no lines make it throw', () => {
  const row = fc.array(fc.oneof(fc.string(), fc.constantFrom('https://', ' ', '.', '/', '10:42', 'a.example')));
  fc.assert(
    fc.property(fc.array(row), (rows) => typeof read(rows.map((parts) => parts.join(''))) === 'string'),
    { seed: 7 },
  );
});

test('dark and light strokes both become black, and a bubble’s edge leaves no mark', () => {
  const [width, height] = [160, 64];
  const shadeAt = (x, y) => {
    if (y > 20 && y < 44 && x % 80 > 40 && x % 80 < 44) return x < 80 ? 0 : 255;
    return x < 80 ? 255 : x === 80 ? 190 : 120;
  };
  const pixels = Uint8Array.from({ length: width * height }, (_, at) => shadeAt(at % width, Math.floor(at / width)));
  const row = toInk({ width, height, pixels }).pixels.subarray(32 * width, 33 * width);
  expect([...row.keys()].filter((x) => row[x] < 255)).toEqual([41, 42, 43, 121, 122, 123]);
  expect([row[42], row[122]]).toEqual([0, 0]);
});

test('Korean syllables stay one word, and a line with a few doubtful words is kept', () => {
  const [line] = layOut(['택 배 가 반송']);
  const words = line.map((word, at) => ({ ...word, isGlued: at === 1 || at === 2, confidence: at < 2 ? 0 : 70 }));
  expect(joinLines(withoutFurniture([words], 1100, 2400))).toBe('택배가 반송');
});

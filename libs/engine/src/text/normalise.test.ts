import fc from 'fast-check';
import { MASK, normalise } from './normalise.ts';

test.each([
  ['case and accents', 'RÉGLEZ la Straße İÇİN', 'reglez la strasse icin'],
  ['compatibility forms', 'ｐａｙ 𝐧𝐨𝐰 ﬁne ⓐ 🅱', 'pay now fine a b'],
  ['small capitals', 'ʏᴏᴜʀ ᴘɪɴ', 'your pin'],
  ['digits of any script', '٤٢ ४२ ４２ 𝟜𝟚', '42 42 42 42'],
  ['blanks and line ends', ' a\r\n\tb\u00a0\u2003c\u2028', 'a b c'],
  ['invisible characters', 'pa\u200by\u00ad\u202e n\ufeffow\u{e0041}', 'pay now'],
  ['NUL and lone surrogates', 'pa\0y\ud800 n\udc00ow', 'pay now'],
  ['foreign letters in Latin words', 'Dеаr ϲuѕtоmеr, рау now', 'dear customer, pay now'],
  ['Latin letters in Russian words', 'Вaшa кaртa', 'ваша карта'],
  ['Russian words that look Latin', 'Он сор не убрал', 'он сор не убрал'],
  ['digits for letters', 'acc0unt l0cked', 'account locked'],
  ['honest digits', '1min B2 5pm mp3 a8f3k', '1min b2 5pm mp3 a8f3k'],
  ['spaced letters', 'v e r i f y  y o u r  p.a.y.p.a.l', 'verify your paypal'],
  ['short words in a row', 'y a mi, plan a b c', 'y a mi, plan a b c'],
  ['HTML', '<p>pay<font face="x"></font>pal&nbsp;&#110;ow</p><br>a < b', 'paypal now a < b'],
  ['decomposed Hangul and kana', '인증 ｶﾞｽ'.normalize('NFD'), '인증 ガス'],
  ['Arabic vowel marks and stretching', 'أَرْسِـــل', 'ارسل'],
])('undoes %s', (_, content, text) => {
  expect(normalise(content).text).toBe(text);
});

test('maps positions both ways', () => {
  const content = '  😀 ﬁrst\u200b   𝐒𝐄𝐂ond';
  const normal = normalise(content);
  const { start, end } = normal.spanOf(normal.text.indexOf('second'), normal.text.length);
  expect(content.slice(start, end)).toBe('𝐒𝐄𝐂ond');
  expect(normal.indexOf(start)).toBe(normal.text.indexOf('second'));
});

test('puts one character in place of each masked span', () => {
  expect(normalise(`see a.com now ${MASK}`, [{ start: 4, end: 9 }]).text).toBe(`see ${MASK} now`);
});

test('does not report the joiners that spelling and emoji need', () => {
  expect(normalise('می\u200cآیم क्\u200dष 👨\u200d👩\u200d👧').hidden).toEqual([]);
});

const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string());

test('every character comes from a range of the original, in order', () => {
  fc.assert(
    fc.property(anyText, (content) => {
      const normal = normalise(content);
      let previous = 0;
      for (let index = 0; index < normal.text.length; index++) {
        const { start, end } = normal.spanOf(index, index + 1);
        expect(previous <= start && start < end && end <= content.length).toBe(true);
        previous = start;
      }
      expect(normal.text).not.toMatch(/[\0\p{Cs}]| {2}|^ | $/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('composed and decomposed text give the same result', () => {
  const words = fc
    .array(fc.constantFrom('é', 'Ñ', 'й', 'が', '한', 'ज़', 'أ', 'ü', 'x', ' '))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(words, (content) => {
      expect(normalise(content.normalize('NFD')).text).toBe(normalise(content.normalize('NFC')).text);
    }),
    { seed: 2 },
  );
});

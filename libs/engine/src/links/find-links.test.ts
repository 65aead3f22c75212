import fc from 'fast-check';
import { findLinks } from './find-links.ts';
import { wholeLink } from './found-link.ts';
import { hostileText, SEEDED } from './testing/hostile-text.ts';

const found = (content) => findLinks(content).map((link) => link.raw);

describe('findLinks', () => {
  test.each([
    ['See https://example.com/a?b=1, then call.', 'https://example.com/a?b=1'],
    ['Pay at parcel-fee.top/x now', 'parcel-fee.top/x'],
    ['Go to example.com.', 'example.com'],
    ['GO TO EXAMPLE.COM NOW', 'EXAMPLE.COM'],
    ['Go to www.example.it today', 'www.example.it'],
    ['Infos auf beispiel.de', 'beispiel.de'],
    ['Visit shop.example.co.uk!', 'shop.example.co.uk'],
    ['Open usps-redelivery.help to fix it', 'usps-redelivery.help'],
    ['Visit Parcel-Redelivery.Top', 'Parcel-Redelivery.Top'],
    ['Visit kq41x.77e.co today', 'kq41x.77e.co'],
    ['Write on t.me/someone', 't.me/someone'],
    ['It is hxxps[:]//bad[.]example[.]top/a here', 'hxxps[:]//bad[.]example[.]top/a'],
    ['It is bad (dot) shop here', 'bad (dot) shop'],
    ['请登录http://example.top/cn验证密码，谢谢', 'http://example.top/cn'],
    ['请看https://example.com，明天见', 'https://example.com'],
    ['请访问example。com办理', 'example。com'],
    ['詳細はexample.co.jpをご覧ください', 'example.co.jp'],
    ['확인 https://example.kr에서', 'https://example.kr'],
    ['こちら https://例え.jp/a です', 'https://例え.jp/a'],
    ['ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ', 'ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ'],
    ['Open exam\u200bple.c\u00adom/a now', 'exam\u200bple.c\u00adom/a'],
    ['Click now.https://example.com/a', 'https://example.com/a'],
    ['Click herehttps://example.com/a', 'https://example.com/a'],
    ['Visit example.com.Thanks a lot', 'example.com'],
    ['(see https://example.org/wiki/Lift_(force))', 'https://example.org/wiki/Lift_(force)'],
    ['(see https://example.org/a)', 'https://example.org/a'],
    ['Go 👉https://example.com👈', 'https://example.com'],
    ['Use 203.0.113.9/pay', '203.0.113.9/pay'],
    ['Use https://bank.example@evil.example/a', 'https://bank.example@evil.example/a'],
    ['Use https://.evil.example/a', 'https://.evil.example/a'],
  ])('finds the link in %j', (content, link) => {
    expect(found(content)).toEqual([link]);
  });

  test.each([
    'The photos are in Rome 2024.06.zip and clip.mov',
    'Run setup.py, then read notes.md',
    'Egr.io Sig. Bianchi, Gent.ma Dott.ssa Verdi',
    'Write to ann.lee@example.com or ann.it+x@example.org',
    'I was late.It was raining.So we stayed.No harm done.Call me',
    'It costs 3.50 or Rs.500, see p.12, e.g. at 5 p.m.',
    'We give no refunds.Shop with care',
    'The port is http://90#top',
    'Version 10.2.3.4 is out',
    '<img src="https://example.com/logo.png">',
    'The scheme https:// comes first',
  ])('finds nothing in %j', (content) => {
    expect(found(content)).toEqual([]);
  });

  test.each([
    ['<a class="b" href="https://target.example/a">www.sho<b></b>wn.com</a>'],
    ["<A HREF='https://target.example/a'>www.shown.com</A>"],
    ['www.shown.com <https://target.example/a>'],
    ['[www.shown.com](https://target.example/a)'],
  ])('pairs the target with what is shown in %j', (content) => {
    expect(findLinks(content)).toMatchObject([{ raw: 'https://target.example/a', shown: { text: 'www.shown.com' } }]);
  });

  test('keeps links in order, and leaves out anchors that lead to no site', () => {
    const content =
      'one.com <a href="mailto:a@b.com">Write</a> <a href="//two.com">here</a> <a href="#top">Up</a> three.org';
    expect(found(content)).toEqual(['one.com', '//two.com', 'three.org']);
  });

  test('gives ordered spans that hold the link, for any text', () => {
    const property = fc.property(hostileText, (content) => {
      let position = 0;
      for (const { span, raw } of findLinks(content)) {
        expect(span.start).toBeGreaterThanOrEqual(position);
        expect(span.end).toBeGreaterThan(span.start);
        expect(content.slice(span.start, span.end)).toBe(raw);
        position = span.end;
      }
    });
    fc.assert(property, SEEDED);
  });

  test('finds a link whatever words stand around it', () => {
    const words = fc.stringMatching(/^[a-zé中 ]{0,20}$/u);
    const link = fc.stringMatching(/^https?:\/\/[a-z]{2,9}\.(com|top|de)(\/[a-z0-9]{1,9}){0,2}$/);
    fc.assert(
      fc.property(words, link, words, (before, url, after) => {
        expect(found(`${before}${url} ${after}`)).toEqual([url]);
      }),
      SEEDED,
    );
  });
});

test('wholeLink leaves out the blanks and brackets around the input', () => {
  expect(wholeLink(' <https://example.com>\n')).toEqual({ span: { start: 2, end: 21 }, raw: 'https://example.com' });
});

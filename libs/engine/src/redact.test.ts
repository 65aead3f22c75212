import { CONTENT_TYPES } from '@scamsieve/contracts/scan/vocabulary';
import fc from 'fast-check';
import { redactExcerpt } from './redact.ts';

test.each([
  ['Write to jo.bloggs+x@mail.example.com today', 'Write to ••• today'],
  ['Call +44 (0)20 7946 0321 or ٠٥٥٥١٢٣٤٥٦', 'Call ••• or •••'],
  ['Ring +1 (2O2) 555-O1૫૩ now', 'Ring ••• now'],
  ['Card 4111 1111\u200b 1111 1111, CVV 123', 'Card •••, CVV •••'],
  ['IBAN GB29NWBK60161331926819 please', 'IBAN ••• please'],
  ['IBAN GB29 NWBK 6016 1331 9268 19', 'IBAN GB29 NWBK •••'],
  ['Your code is 481 516.', 'Your code is •••.'],
  ['Your code: KXQ-PLM', 'Your code: •••'],
  ['My password is hunter and my PIN 42', 'My password is ••• and my PIN •••'],
  ['The password for the portal is Tr0ub&dor', 'The password for the portal is •••'],
  ['Ihr Passwort lautet Sommer!', 'Ihr Passwort lautet •••'],
  ['您的验证码是481516，密码：qwerty', '您的验证码是•••,密码:•••'],
  ['Recovery phrase: apple river stone cloud', 'Recovery phrase: •••'],
  [`Send to 0x${'a1B2'.repeat(10)} now`, 'Send to ••• now'],
  ['Dear Mrs. Jane Doe, your parcel is here', 'Dear Mrs. •••, your parcel is here'],
  ['hi jane, lunch?', 'hi •••, lunch?'],
  ['山田様、お荷物です', '•••様、お荷物です'],
  ['Reset at https://jo:secret@shop.example.com/reset?t=abc#x now', 'Reset at shop[.]example[.]com/••• now'],
  ['See https://a.example.com/inv/jo <http://b.example.com/>', 'See a[.]example[.]com/••• <b[.]example[.]com>'],
  ['Open myapp://reset/jo?token=abc now', 'Open ••• now'],
  ['Lunch at 12 on\r\nthe 3rd?\0', 'Lunch at 12 on the 3rd?'],
])('%j is stored as %j', (content, excerpt) => {
  expect(redactExcerpt(content, 'message')).toBe(excerpt);
});

test('a link keeps only its host, and a number nothing', () => {
  expect(redactExcerpt('hxxps://jo:pw@shop.example[.]com/a?b=c', 'link')).toBe('shop[.]example[.]com/•••');
  expect(redactExcerpt('javascript:alert("jo")', 'link')).toBe('•••');
  expect(redactExcerpt('Jo: +44 20 7946 0321', 'phone')).toBe('•••');
});

test('a secret is masked wherever the cut falls', () => {
  const secrets = ['4111 1111 1111 1111', 'zq.xj@example.com', 'https://zq:xj@example.com/zq', 'password: zqxj'];
  // The long link shrinks when masked, which brings the end of what is read into the excerpt.
  const leads = (length) => ['a '.repeat(length / 2), `https://example.com/${'a'.repeat(length + 480)}`];
  for (let length = 60; length <= 110; length++) {
    for (const content of leads(length).flatMap((lead) => secrets.map((secret) => `${lead} ${secret} and more`))) {
      expect(redactExcerpt(content, 'message')).not.toMatch(/\d|zq|xj/);
    }
  }
});

test('any input gives a short, well-formed excerpt with no control characters', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom('\ud83d', '\0', '😀', 'ﷺ', 'a.co/', ' '),
  );
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 400, size: 'max' }),
      fc.constantFrom(...CONTENT_TYPES),
      (content, type) => {
        const excerpt = redactExcerpt(content, type);
        expect(excerpt.length).toBeLessThanOrEqual(100);
        expect(excerpt).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

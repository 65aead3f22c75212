import fc from 'fast-check';
import { describeCode } from './describe-code.ts';

const ADDRESS = `0x${'ab12'.repeat(10)}`;
const PIX = '000201520400005303986540510.005802BR5908Ana Lima6006Recife6304ABCD';

test.each([
  ['HTTPS://Bank.example@PAY-4X.top/a', { kind: 'link', target: 'pay-4x.top', contentType: 'link' }],
  ['https://аpple.com/', { kind: 'link', target: 'xn--pple-43d.com' }],
  ['park.example/zone/4', { kind: 'link', target: 'park.example' }],
  ['MEBKM:TITLE:Menu;URL:https\\://menu.example/a;;', { kind: 'link', text: 'https://menu.example/a' }],
  ['TEL:%2B18765550142', { kind: 'phone', text: '+18765550142', contentType: 'phone' }],
  ['SMSTO:80888:JOIN', { kind: 'sms', text: '80888', message: 'JOIN', contentType: 'phone' }],
  ['sms:+15550100?body=See%20a.example', { kind: 'sms', text: '+15550100\nSee a.example', contentType: 'message' }],
  ['upi://pay?pa=a@b&pn=Ann&am=5', { kind: 'payment', target: 'Ann, a@b', amount: '5 INR' }],
  [PIX, { kind: 'payment', target: 'Ana Lima, Recife', amount: '10.00 BRL' }],
  [
    'BCD\r\n002\r\n1\r\nSCT\r\n\r\nAnn\r\nDE02\r\nEUR9.50',
    { kind: 'payment', target: 'Ann, DE02', amount: '9.50 EUR' },
  ],
  ['ST00012|Name=Ромашка|PersonalAcc=407|Sum=15000', { kind: 'payment', amount: '150.00 RUB' }],
  ['https://paypal.me/ann', { kind: 'payment', contentType: 'link' }],
  ['https://paypal.me.example/ann', { kind: 'link' }],
  ['bitcoin:1Abc?amount=0.1', { kind: 'wallet', target: '1Abc', amount: '0.1' }],
  [ADDRESS, { kind: 'wallet', target: ADDRESS }],
  ['Table 12, by the window', { kind: 'text', contentType: 'message' }],
])('%j is described', (payload, expected) => {
  expect(describeCode(payload)).toMatchObject(expected);
});

test.each([
  ['WIFI:T:WPA;S:Caf\\;e;P:hunter22;;', 'wifi'],
  ['otpauth://totp/Bank?secret=hunter22', 'login'],
  ['tg://login?token=hunter22', 'login'],
  ['wc:abc@2?symKey=hunter22', 'wallet'],
])('the secret in %s is neither shown nor scanned', (payload, kind) => {
  expect(describeCode(payload).kind).toBe(kind);
  expect(JSON.stringify(describeCode(payload))).not.toContain('hunter22');
});

test('no payload makes it throw', () => {
  const start = fc.constantFrom(
    '',
    'tel:',
    'sms:',
    'upi://',
    'BCD\n',
    '000201',
    'WIFI:',
    'URL:',
    'https://',
    'bitcoin:',
  );
  const property = fc.property(start, fc.string({ unit: 'binary' }), (one, rest) => {
    expect(describeCode(`${one}%${rest}`).text).toEqual(expect.any(String));
  });
  fc.assert(property, { seed: 7 });
});

import { parse } from '@scamsieve/contracts/parse';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { scan, signalIds } from '../../testing/scan.ts';
import { MailError, MAX_FORWARDS, MAX_MAIL_BYTES, MAX_MIME_DEPTH, MAX_MIME_PARTS } from './limits.ts';
import { readMail } from './read-mail.ts';

const read = (mail) => readMail(Buffer.from(mail));
const html = async (body) => read(`Content-Type: text/html\n\n${body}`);
const reasonFor = (mail) => read(mail).catch((error) => error.reason);
const multipart = (parts, boundary = 'b') =>
  `Content-Type: multipart/mixed; boundary=${boundary}\n\n${parts.map((part) => `--${boundary}\n${part}\n`).join('')}--${boundary}--`;
const PLAIN = 'From: Ann Lee <ann@example.com>\nSubject: Lunch\n\nSee you at one.\nBring the photos.\n';

test.each([
  ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['CR', PLAIN.replaceAll('\n', '\r')],
  ['a byte order mark and blank lines', `\ufeff\n\n${PLAIN}`],
  ['UTF-16', iconv.encode(PLAIN, 'utf-16')],
  ['an mbox line', `From ann Fri Jan  2 10:00:00 2026\n${PLAIN}`],
])('a mail saved with %s reads the same', async (_form, mail) => {
  expect(await read(mail)).toEqual(await read(PLAIN));
  expect((await read(mail)).content).toBe('Lunch\n\nSee you at one.\nBring the photos.');
});

test.each([
  ['windows-1252', 'It’s 5 € – très bien'],
  ['koi8-r', 'Ваш счёт заблокирован'],
  ['shift_jis', 'お荷物をお届けしました'],
  ['gb18030', '您的账户已被冻结'],
  ['euc-kr', '택배가 도착했습니다'],
  ['windows-1256', 'تم إيقاف حسابك'],
])('%s is decoded in the subject and the body', async (charset, text) => {
  const encoded = iconv.encode(text, charset).toString('base64');
  const head = `Subject: =?${charset}?B?${encoded}?=\nContent-Type: text/plain; charset=${charset}`;
  expect((await read(`${head}\nContent-Transfer-Encoding: base64\n\n${encoded}`)).content).toBe(`${text}\n\n${text}`);
});

test('parts are read even when the header that announces them was lost', async () => {
  const whole = `Subject: Lunch\n${multipart(['Content-Type: text/html\n\n<p>See you at one, and bring the photos.</p>'])}`;
  expect(await read(whole.replace(/Content-Type: multipart.*\n/u, ''))).toEqual(await read(whole));
});

test('HTML gives what the reader sees, and where each link leads', async () => {
  const { content } = await html(`<head><title>T</title><base href="https://base.example/"><style>p{}</style></head>
    <p style="DISPLAY:none">filler</p><h1>Hello</h1><img src="https://pixel.example/a.gif"><script>run()</script>
    <p><a href="pay">Pay now</a> <a href="https://a.example/">https://a.example/</a> <a href="mailto:a@b.c">write</a>
    <form action="https://form.example/post">Password</form>`);
  expect(content).toBe(
    'Hello\n\nPay now <https://base.example/pay> https://a.example/ write\n\nPassword <https://form.example/post>',
  );
});

test('a link whose text is another address is flagged', async () => {
  const { content } = await html('Sign in: <a href="https://desk-4x.com/a"><b>www.paypal.com</b>/signin</a>');
  expect(signalIds(scan(content))).toContain('link.text_mismatch');
});

test('only the topmost server’s authentication results are believed', async () => {
  const { mail } = await read(
    'Authentication-Results: spf.mx.example; spf=fail (a comment; dmarc=pass) smtp.mailfrom=a.example\n' +
      'Authentication-Results: dkim.mx.example; dkim=pass;\n dkim=fail\n' +
      'Authentication-Results: sender.test; dmarc=pass; spf=pass\n' +
      'From: Bank, Support <a@a.example>\nReply-To: b@b.example\n\nHello there',
  );
  expect(mail.senders).toEqual([
    { name: 'Bank, Support', address: 'a@a.example', replyTo: 'b@b.example', spf: 'fail', dkim: 'pass' },
  ]);
});

test.each([
  ['an attachment', multipart([`\nIs this real?`, `Content-Type: message/rfc822\n\n${PLAIN}`])],
  ['text', `\nIs this real?\n\n> Von: Ann Lee <ann@example.com>\n> See you at one.`],
])('a mail forwarded as %s keeps its text and its sender', async (_form, rest) => {
  const { content, mail } = await read(`From: bob@example.org\n${rest}`);
  expect(content).toMatch(/^Is this real\?[^]*See you at one/);
  expect(mail.senders.map(({ address }) => address)).toEqual(['bob@example.org', 'ann@example.com']);
});

test('padding hides neither a link nor an attachment', async () => {
  const files = [...Array(30).fill('a.jpg'), 'b.exe'].map((name) => `Content-Type: image/png; name=${name}\n\n`);
  const request = await read(multipart([`\n${'Lovely weather. '.repeat(9000)} https://last.example/pay`, ...files]));
  expect(parse(scanRequestSchema, request)).toEqual(request);
  expect(request.content).toContain('https://last.example/pay');
  expect([request.mail.attachments[0], request.mail.shortened]).toEqual(['b.exe', true]);
});

test('megabytes of blank space, or of a picture within the HTML, hide nothing', async () => {
  const long = 12_000_000;
  expect((await read(`Subject: Да\n\nHello${' '.repeat(long)}there`)).content).toBe('Да\n\nHello there');
  expect((await html(`Да <img src="data:image/png;base64,${'A'.repeat(long)}">, it is`)).content).toBe('Да , it is');
});

test('HTML that is nested too deep is said to be shortened', async () => {
  expect((await html(`Hello there ${'<div>'.repeat(50_000)}end`)).mail.shortened).toBe(true);
});

test('what is past a limit, or no mail, is refused with its reason', async () => {
  const wrap = (times, around) => Array.from({ length: times }).reduce((inner, _, at) => around(inner, at), PLAIN);
  const nested = (depth) => wrap(depth, (inner, at) => multipart([inner], `b${at}x`));
  const forwarded = (times) => wrap(times, (inner) => `Content-Type: message/rfc822\n\n${inner}`);
  expect((await read(nested(MAX_MIME_DEPTH))).content).toContain('photos');
  expect((await read(forwarded(MAX_FORWARDS))).content).toContain('photos');
  expect(await reasonFor(nested(MAX_MIME_DEPTH + 1))).toBe('too_complex');
  expect(await reasonFor(forwarded(MAX_FORWARDS + 1))).toBe('too_complex');
  expect(await reasonFor(multipart(Array(MAX_MIME_PARTS).fill('\nHello')))).toBe('too_complex');
  expect(await reasonFor(Buffer.alloc(MAX_MAIL_BYTES + 1))).toBe('too_large');
  expect(await reasonFor('Dear Ann: hello')).toBe('not_mail');
  expect(await reasonFor('')).toBe('not_mail');
  expect(await reasonFor('From: ann@example.com\n\n')).toBe('no_text');
});

test('any bytes give a request that the contract accepts, or a MailError', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '\n\n', 'From: ', 'Reply-To: ', 'Content-Type: text/html\n', '<a href=', '<base href=', '>'),
    fc.constantFrom('Content-Type: message/rfc822\n', '=?utf-8?B?', 'a@b.example', 'x'.repeat(300), '<', '"'),
  );
  const property = fc.asyncProperty(fc.array(piece, { size: 'medium' }), async (pieces) => {
    const outcome = await read(`From: ${pieces.join('')}`).catch((error) => error);
    if (!(outcome instanceof MailError)) expect(parse(scanRequestSchema, outcome)).toEqual(outcome);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

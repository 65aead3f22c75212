import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../bin/scamsieve.js', import.meta.url));
const SCAM = 'Your account is locked. Reply with your PIN and card number now: http://paypal-unlock-4x.top/login';
const folder = mkdtempSync(join(tmpdir(), 'scamsieve-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const scan = (args, input = '') =>
  spawnSync(process.execPath, [CLI, 'scan', ...args], { input, cwd: folder, encoding: 'utf8' });
const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('one input gets the verdict, the reasons and the advice, with no terminal commands from the text', () => {
  const { status, stdout } = scan([SCAM.replace('PIN', '\x1b[2J PIN')]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^HIGH RISK[^]*\nWhy\n {2}! [^]*\nWhat to do\n {2}1\. [^]*\nNot checked\n/);
  expect(stdout).not.toContain('\x1b');
});

test('the options reach the engine', () => {
  const [result] = linesOf(scan(['--json', '--country', 'gb', '--language', 'de', '0909', '879', '0456']));
  expect(result).toMatchObject({ contentType: 'phone', language: 'de', scamKind: 'premium_call' });
});

test('a file gives the same result as UTF-8 or UTF-16', () => {
  const text = `\ufeff${SCAM}\r\n`;
  const results = [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()].map(
    (bytes) => {
      writeFileSync(join(folder, 'message.txt'), bytes);
      return { ...linesOf(scan(['--file', 'message.txt', '--json']))[0], id: '' };
    },
  );
  expect(results).toEqual(Array(3).fill({ ...results[0], riskLevel: 'high' }));
});

test.each([
  [['hi'], '', 'at least 5 characters'],
  [[], 'a'.repeat(200_000), 'at most 50,000 characters'],
  [['--file', 'missing.txt'], '', 'Cannot read missing.txt: no such file'],
  [['--jsonl', 'some text'], '', 'cannot be given as an argument'],
])('%j is refused with its cause', (args, input, cause) => {
  expect(scan(args, input)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('--jsonl answers every line that is not blank, in order, whatever the others hold', () => {
  const lines = [
    JSON.stringify({ content: SCAM, label: 'scam' }),
    '{"content": "cut off',
    '',
    '[1]',
    JSON.stringify({ content: 'x'.repeat(5_000_000) }),
    JSON.stringify({ content: 'See you\u2028at noon \ud800\0', contentType: 'message' }),
  ];
  const run = scan(['--jsonl'], lines.join('\r\n'));
  expect(run.status).toBe(0);
  expect(linesOf(run).map((line) => line.riskLevel ?? line.error.code)).toEqual([
    'high',
    'malformed_json',
    'invalid_request',
    'body_too_large',
    'low',
  ]);
});

test('an option fills in a field that is null', () => {
  const line = JSON.stringify({ content: SCAM, language: null });
  expect(linesOf(scan(['--jsonl', '--language', 'de'], line))[0].language).toBe('de');
});

test('an .eml file is judged by its sender and attachments too', () => {
  const head = 'From: PayPal <billing.desk@gmail.com>\nSubject: Your papers\nContent-Type: application/octet-stream';
  writeFileSync(join(folder, 'papers.eml'), `${head}; name="papers.pdf.exe"\n\nMZ`);
  const [{ riskLevel, signals }] = linesOf(scan(['--file', 'papers.eml', '--json']));
  expect(riskLevel).toBe('high');
  expect(signals.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['mail.disguised_attachment', 'mail.brand_from_free_mailbox']),
  );
});

test.each([
  ['letter.pdf', '%PDF-1.7\n', /Copy its text/],
  ['renamed.eml', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', /Save the mail as \.eml/],
  ['note.eml', 'Just some words.', /is not an email/],
])('%s is refused with what to do', (name, bytes, advice) => {
  writeFileSync(join(folder, name), bytes, 'latin1');
  expect(linesOf(scan(['--file', name, '--json']))[0].error.detail).toMatch(advice);
});

test('an .eml file is decoded, and its links keep their real targets', () => {
  const html =
    '<style>p{}</style><p>Your invoice: <a href="http://invoices-4x.top/a">https://www.paypal.com/invoice</a></p>';
  const head = 'Subject: Invoice\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: base64';
  writeFileSync(join(folder, 'mail.EML'), `${head}\r\n\r\n${btoa(html)}\r\n`);
  const [{ riskLevel, redFlags }] = linesOf(scan(['--file', 'mail.EML', '--json']));
  expect(riskLevel).not.toBe('low');
  expect(redFlags.join()).toContain('invoices-4x.top');
});

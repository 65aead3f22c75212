import { MOST_LINKS } from '../message/check-contents.ts';
import { scan, signalIds } from '../testing/scan.ts';

const PARCEL = 'Your parcel could not be delivered. Pay the fee within 24 hours: https://go-7q.top/a';
const uncheckedIds = ({ notChecked }) => notChecked.map(({ id }) => id);

test('a scam gets its kind, reasons worst first, and advice', () => {
  const verdict = scan(PARCEL, { country: 'GB' });
  expect(verdict).toMatchObject({ riskLevel: 'high', scamKind: 'delivery', scamType: 'Phishing Email/Message' });
  expect(verdict.analysis).toBe('This is very likely a scam. It looks like a fake delivery notice.');
  expect(verdict.redFlags[0]).toBe('It asks for a fee before you get something.');
  expect(verdict.recommendation).toMatch(/^Do not use its links/);
  expect(verdict.nextSteps.at(-1)).toContain('0300 123 2040');
});

test('an ordinary message has no kind, and is not called safe', () => {
  expect(scan('See you at the station at five.')).toMatchObject({
    riskLevel: 'low',
    scamKind: null,
    scamType: null,
    analysis: 'No warning signs found. That is not a guarantee.',
    redFlags: [],
    questions: [],
  });
});

test('a low verdict does not deny the warnings that it shows', () => {
  expect(scan('Your parcel could not be delivered.').analysis).toMatch(/^A few things stand out/);
});

test('the language changes the words and nothing else', () => {
  const [english, brazilian] = [scan(PARCEL, { language: 'tlh' }), scan(PARCEL, { language: 'pt-BR' })];
  expect([english.language, brazilian.language]).toEqual(['en', 'pt']);
  expect(brazilian.analysis).toContain('golpe');
  expect([brazilian.score, signalIds(brazilian)]).toEqual([english.score, signalIds(english)]);
});

test('a country is named in the reader’s language', () => {
  const { signals } = scan('+44 20 7946 0321', { contentType: 'phone', country: 'DE', language: 'de' });
  expect(signals.map(({ message }) => message).join()).toContain('Vereinigtes Königreich');
});

test.each([
  ['See you at five.', 'message', ['sender', 'models']],
  ['See https://www.wikipedia.org/ at five.', 'message', ['sender', 'page', 'threat_lists', 'models']],
  ['wikipedia.org', 'link', ['page', 'threat_lists', 'models']],
  ['+44 20 7946 0321', 'phone', ['caller_id', 'threat_lists']],
])('%s is detected as a %s, and says what was not checked', (content, contentType, unchecked) => {
  const verdict = scan(content, { contentType: undefined });
  expect([verdict.contentType, uncheckedIds(verdict)]).toEqual([contentType, unchecked]);
});

test('an unknown number is low with low confidence', () => {
  const { riskLevel, confidence } = scan('+44 20 7946 0321', { contentType: 'phone' });
  expect(riskLevel).toBe('low');
  expect(confidence).toBeLessThan(0.5);
});

describe('links and numbers inside a message', () => {
  test('a premium number is flagged', () => {
    expect(scan('Ring me on +44 909 879 0123')).toMatchObject({ riskLevel: 'medium', scamKind: 'premium_call' });
  });

  test('an official link does not clear a message', () => {
    const content = 'Your order of $899 is confirmed. If it was not you, call +1 202 555 0143 right away.';
    const verdict = scan(`PayPal: ${content} https://www.paypal.com/help`);
    expect(verdict).toMatchObject({ riskLevel: 'medium', scamKind: 'callback_invoice' });
    expect(signalIds(verdict)).not.toContain('message.sender_matches');
  });

  test('an official link beside a false one does not hide the mismatch', () => {
    const verdict = scan('Netflix: your account is on hold. https://www.netflix.com/help https://my-tv-7q.com');
    expect(signalIds(verdict)).toContain('message.sender_mismatch');
  });

  test('many harmless links do not hide a bad one', () => {
    const padding = (from) =>
      Array.from({ length: 3 * MOST_LINKS }, (_, n) => `https://garden${from + n}.com`).join(' ');
    const verdict = scan(`${padding(0)} https://www.paypal.com.account-7q.com/login ${padding(1000)}`);
    expect(verdict.riskLevel).toBe('high');
    expect(uncheckedIds(verdict)).toContain('some_links');
  });
});

describe('questions', () => {
  test.each([
    ['know_sender', 'Hello, is this still your number?', 'wrong_number', /^Do not reply/],
    ['confirmed_by_phone', 'Hi Mum, this is my new number.', 'family_emergency', /^Do not send money yet/],
    ['confirmed_by_phone', 'Our bank details have changed.', 'payment_redirect', /^Do not send money yet/],
    ['asked_for_code', 'Your code is 481516.', 'code_theft', /Change your password/],
  ])('%s is asked of “%s”, and the answer changes the advice', (id, content, scamKind, advice) => {
    const asked = scan(content);
    expect(asked).toMatchObject({ riskLevel: 'low', questions: [{ id }] });
    expect(asked.questions[0].options.map(({ value }) => value)).toEqual(['yes', 'no', 'unsure']);

    const [yes, no, unsure] = ['yes', 'no', 'unsure'].map((answer) => scan(content, { answers: { [id]: answer } }));
    expect(yes).toMatchObject({ riskLevel: 'low', questions: [] });
    expect(yes.recommendation).not.toMatch(advice);
    expect(no).toMatchObject({ riskLevel: 'medium', scamKind, recommendation: expect.stringMatching(advice) });
    expect(unsure).toMatchObject({ score: asked.score, recommendation: expect.stringMatching(advice) });
  });

  test('a confirmed plea for money is low', () => {
    const content = 'Hi Mum, new number. Can you lend me 200 pounds?';
    expect(scan(content).riskLevel).toBe('medium');
    expect(scan(content, { answers: { confirmed_by_phone: 'yes' } }).riskLevel).toBe('low');
  });

  test('trusting the sender does not excuse asking for a code', () => {
    const content = 'Hi Mum, new number. Send me the code you just got.';
    expect(scan(content, { answers: { confirmed_by_phone: 'yes' } }).riskLevel).toBe('high');
  });

  test('answers to questions that were not asked change nothing', () => {
    expect(scan(PARCEL, { answers: { know_sender: 'yes', asked_for_code: 'yes', other: 'no' } })).toEqual(scan(PARCEL));
  });
});

import { evidenceFor, scan, signalIds } from '../testing/scan.ts';
import { SIGNAL_EXAMPLES } from '../testing/signal-examples.ts';

describe.each(Object.entries(SIGNAL_EXAMPLES))('%s', (id, [fires, nearMiss]) => {
  test('fires, and points at its evidence', () => {
    expect(evidenceFor(id, fires)?.trim()).toBeTruthy();
  });

  test('spares the near miss, which stays low', () => {
    const verdict = scan(nearMiss);
    expect(signalIds(verdict)).not.toContain(id);
    expect(verdict.riskLevel).toBe('low');
  });
});

test.each([
  ['message.asks_for_some_code', '😀 Please  SEND ME the\r\ncode, thanks', 'SEND ME the\r\ncode'],
  ['message.account_problem', 'ﬁne. Your ａｃｃｏｕｎｔ is lo\u200bcked!', 'ａｃｃｏｕｎｔ is lo\u200bcked'],
  ['message.delivery_problem', '【通知】您的包裹无法派送。', '包裹无法派送'],
])('%s points into the original text', (id, content, evidence) => {
  expect(evidenceFor(id, content)).toBe(evidence);
});

describe('negation', () => {
  test.each([
    'Do not forward or share the code.',
    'Share the code with no one.',
    'We will never ask for your PIN, password or gift cards.',
    'Staff will never ask you to read out, forward or share a passcode.',
    'If anyone asks you to send the code, hang up.',
  ])('is heard in: %s', (content) => {
    expect(scan(content).redFlags).toEqual([]);
  });

  test.each([
    'Don’t worry, send me the code.',
    'If you don’t send me the code I cannot get in.',
    'Do not forget to send me the code.',
    'Never share the code with others. Now read it to me.',
    'We never ask for your PIN, just send us the code.',
    'Clique no link e envie o código.',
  ])('does not cover: %s', (content) => {
    expect(signalIds(scan(content))).toContain('message.asks_for_some_code');
  });
});

test.each([
  'Can you send me the code for the front door?',
  'Text us the code SAVE20 to get 20% off.',
  'Send me a pin of your location.',
  'Give us a call if you forgot your password.',
  'Not you? Tell us at the desk. Your verification code is 884422.',
])('an everyday code or pin is low: %s', (content) => {
  expect(scan(content).riskLevel).toBe('low');
});

test('words inside a link are not read as the message’s own', () => {
  expect(scan('See https://www.wikipedia.org/wiki/send-me-your-password').redFlags).toEqual([]);
});

test('far parts of a long text do not combine', () => {
  const content = `Send me a postcard. ${'The weather has been kind to the garden. '.repeat(5)} I forgot the code.`;
  expect(scan(content).redFlags).toEqual([]);
});

test('one fact counts once', () => {
  const once = scan('Your account is locked.');
  expect(scan('Your account is locked. Your account is suspended. We saw unusual activity.').score).toBe(once.score);
});

import fc from 'fast-check';
import { redactReason, shorten } from './shared-result.ts';

test.each([
  ['It leads to paypa1-login.top, not PayPal.', 'It leads to paypa1-login[.]top, not PayPal.'],
  ['Replies go to jo.smith@mail.example.', 'Replies go to •••@mail[.]example.'],
  ['Calling +44 7700 900123 can cost a lot.', 'Calling ••• can cost a lot.'],
  ['It gives you 24 hours.', 'It gives you 24 hours.'],
])('a reason is redacted: %s', (reason, redacted) => expect(redactReason(reason)).toBe(redacted));

test('no host in a reason stays live', () => {
  const isDefanged = (host) => !/\w\.\w/.test(redactReason(`It leads to ${host}.`));
  fc.assert(fc.property(fc.domain(), isDefanged), { seed: 1 });
});

test('an excerpt is cut after 50 characters, never inside one', () => {
  expect(shorten('📦'.repeat(50))).toBe('📦'.repeat(50));
  expect(shorten('📦'.repeat(51))).toBe(`${'📦'.repeat(50)}…`);
});

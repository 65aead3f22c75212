import { formatAge, formatPrice, formatWait } from './format.ts';

const NOW = new Date(2026, 2, 10, 12).getTime();

test.each([
  [-5, undefined],
  [0.9, undefined],
  [1, '1m ago'],
  [59.9, '59m ago'],
  [60, '1h ago'],
  [24 * 60 - 1, '23h ago'],
  [24 * 60, 'Mar 9, 2026'],
])('an age of %d minutes reads %s', (minutes, label) => {
  expect(formatAge(NOW - minutes * 60_000, NOW, 'en')).toBe(label);
});

test('a wait is rounded up, so that trying again then works', () => {
  expect([2, 61].map((seconds) => formatWait(seconds, 'en'))).toEqual(['in 2 seconds', 'in 2 minutes']);
});

test('a currency sign stays in one piece on a right-to-left page', () => {
  document.dir = 'rtl';
  expect(formatPrice(999, 'ar')).toContain('\u2068US$\u2069');
  document.dir = 'ltr';
  expect([999, 500].map((cents) => formatPrice(cents, 'en'))).toEqual(['$9.99', '$5']);
});

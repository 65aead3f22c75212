import { mailboxOf } from './mailbox.ts';

test.each([
  ['ann+two@example.org', 'ann@example.org', true],
  ['a.nn+x@googlemail.com', 'ann@gmail.com', true],
  ['a.nn@example.org', 'ann@example.org', false],
  ['ann@example.com', 'ann@example.org', false],
])('%s and %s share a mailbox: %s', (one, other, isShared) =>
  expect(mailboxOf(one) === mailboxOf(other)).toBe(isShared),
);

import { networkOf } from './networks.ts';

test.each([
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['192.0.2.1', '192.0.2.1:51234'],
  ['2001:db8:0:1::1', '2001:DB8:0:1:ffff::2'],
  ['2001:db8:0:1::1', '[2001:db8:0:1::1]:443'],
  ['rubbish', 'other rubbish'],
])('%s and %s are one caller', (first, second) => {
  expect(networkOf(first)).toBe(networkOf(second));
});

test.each([
  ['192.0.2.1', '192.0.2.2'],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
  ['2001:db8:0:1::1', '2001:db8:0:2::1'],
])('%s and %s are two', (first, second) => {
  expect(networkOf(first)).not.toBe(networkOf(second));
});

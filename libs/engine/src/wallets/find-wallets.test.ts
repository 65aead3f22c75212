import { findWallets } from './find-wallets.ts';

const found = (content) => findWallets(content).map(({ start, end }) => content.slice(start, end));

test.each([
  ['Bitcoin', `1${'Ab3'.repeat(11)}`],
  ['Bitcoin, bech32', `bc1q${'w5d8'.repeat(9)}`],
  ['Ethereum', `0x${'a1B2'.repeat(10)}`],
  ['Tron', `T${'Xy7'.repeat(11)}`],
  ['Monero', `4${'A7'.repeat(46)}zz`],
])('finds a %s address', (_, address) => {
  expect(found(`请转到${address}, thanks`)).toEqual([address]);
});

test.each([
  ['a tracking number', '3'.repeat(30)],
  ['a digest', `1${'ab3'.repeat(11)}`],
  ['a long word', 'Donaudampfschiffahrtskapitaen'],
])('leaves %s alone', (_, token) => {
  expect(found(token)).toEqual([]);
});

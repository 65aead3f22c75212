import type { Span } from '../text/span.ts';

const LONG_TOKEN = /(?<![\da-z])[\da-z]{26,}/gi;
// Much quicker to rule out, and most texts have none.
const HAS_LONG_TOKEN = /\b\w{26}/;
const BASE58 = '[1-9A-HJ-NP-Za-km-z]';
const FORMATS = [
  /^0x[\da-f]{40}$/i, // Ethereum and its kin
  /^(?:bc|ltc)1[02-9ac-hj-np-z]{25,87}$/i, // Bitcoin and Litecoin, bech32
  new RegExp(`^[13LMDT]${BASE58}{25,34}$`), // Bitcoin, Litecoin, Dogecoin and Tron
  new RegExp(`^[48]${BASE58}{94}(?:${BASE58}{11})?$`), // Monero
];

// Tracking numbers, hashes and run-together words are as long, but do not mix digits and both cases.
const looksRandom = (token: string): boolean =>
  /^(?:0x|bc1|ltc1)/i.test(token) || (/\d/.test(token) && /[a-z]/.test(token) && /.[A-Z]/.test(token));

/** Cryptocurrency addresses, by their form alone. */
export function findWallets(content: string): Span[] {
  const wallets: Span[] = [];
  if (!HAS_LONG_TOKEN.test(content)) return wallets;
  for (const { 0: token, index } of content.matchAll(LONG_TOKEN)) {
    if (FORMATS.some((format) => format.test(token)) && looksRandom(token)) {
      wallets.push({ start: index, end: index + token.length });
    }
  }
  return wallets;
}

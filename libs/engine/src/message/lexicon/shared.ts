import type { Lexicon } from './lexicon.ts';

/** Names and loan words that appear in every language. */
export const shared: Partial<Lexicon> = {
  code: 'otp, 2fa',
  oneTime: 'otp, 2fa, sms',
  password: 'pin, mpin, upi pin',
  card: 'cvv, cvc, cvv2',
  giftCard: '(itunes/steam/google play/apple/razer gold/vanilla) card*, paysafecard, transcash, neosurf, bitcash',
  crypto: 'bitcoin*, btc, ethereum, eth, usdt, usdc, tether, monero, xmr, litecoin, dogecoin, solana, crypto',
  wire: 'western union, moneygram, moneypak, ria money',
  remoteAccess: 'anydesk, any desk, teamviewer, team viewer, quicksupport, ultraviewer, rustdesk, logmein, airdroid',
  runCommand: '(win/windows) r, powershell (w/c/e/enc/iex), mshta',
  money:
    '$, (usd/eur/gbp/aud/cad/inr/aed/sar/brl/rub/chf/rs)#, #(usd/eur/gbp/aud/cad/inr/aed/sar/brl/rub/chf), euro, euros',
  app: 'app, apk',
  chatApp: 'whatsapp, whats app, telegram, wechat, viber, kakaotalk, line id, signal app, google chat',
  airdrop: 'airdrop*',
  service: 'kyc, sim, esim',
  invest: 'forex',
  authority: 'interpol, europol, fbi',
};

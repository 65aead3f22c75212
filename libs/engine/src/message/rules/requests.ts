import type { Span } from '../../text/span.ts';
import type { Wording } from '../wording.ts';
import { PASSAGE, PHRASE, SENTENCE, type Rules } from './rule.ts';

export const findDeliveredCode = (text: Wording): Span | undefined => text.near('digits', 8, 'code');

/** What the message asks the reader to do. */
export const REQUEST_RULES: Rules = {
  // A message that delivers a code may say to give it to the driver; one that steals a code does not have it.
  'message.asks_for_code': (text) =>
    text.near('tellMe', SENTENCE, 'code') ?? (findDeliveredCode(text) ? undefined : text.near('tell', 3, 'code')),
  'message.asks_for_password': (text) =>
    text.near('tellMe', 8, 'password') ??
    (text.near('digits', 4, 'password') ? undefined : text.near('tell', 4, 'password')),
  'message.asks_for_seed_phrase': (text) => text.near('seedPhrase', 8, 'tellMe', 'tell', 'enter'),
  'message.asks_for_card': (text) => text.near('card', 6, 'tellMe', 'tell'),
  'message.asks_for_identity': (text) => text.near('identity', 8, 'tellMe', 'tell'),
  'message.asks_to_verify': (text, { outsideLink }) =>
    outsideLink && text.near('enter', 6, 'card', 'password', 'identity', 'account'),

  'message.asks_for_safe_account': (text) => text.near('safeAccount', SENTENCE, 'pay', 'money'),
  // Shops say "buy a gift card" too; the scam wants the numbers, or a debt paid with it.
  'message.asks_for_gift_cards': (text) =>
    text.near('giftCard', SENTENCE, 'tellMe', 'lend') ??
    (text.near('giftCard', 8, 'buy', 'pay') &&
      text.near('giftCard', PASSAGE, 'tellMe', 'secrecy', 'arrest', 'debt', 'fee')),
  'message.asks_to_pass_on': (text) => text.near('passOn', PASSAGE, 'money', 'job', 'parcel', 'account'),
  'message.asks_to_connect_wallet': (text, { outsideLink }) =>
    outsideLink && (text.says('connectWallet') ?? text.near('airdrop', SENTENCE, 'claim')),
  'message.asks_for_crypto': (text, { wallet }) =>
    (text.says('pay', 'tell', 'tellMe', 'lend') && wallet) ?? text.near('crypto', 6, 'pay', 'lend', 'tellMe'),
  'message.asks_for_wire': (text) => text.near('wire', SENTENCE, 'pay', 'lend', 'tell', 'tellMe'),
  'message.asks_for_fee': (text) =>
    text.near('fee', SENTENCE, 'pay', 'unpaid', 'tell') &&
    text.near('fee', PASSAGE, 'undelivered', 'parcel', 'prize', 'fortune', 'claim', 'recovery', 'job'),
  'message.asks_for_money': (text) =>
    text.near('lend', PASSAGE, 'money', 'newNumber', 'trouble') ?? text.near('pay', PASSAGE, 'newNumber', 'trouble'),
  'message.asks_for_payment': (text, { outsideLink }) =>
    outsideLink
      ? text.near('pay', SENTENCE, 'money', 'fee', 'debt', 'unpaid')
      : text.near('pay', PASSAGE, 'newBank', 'expose', 'arrest', 'romance', 'bargain', 'sureGain'),

  'message.asks_to_run_command': (text) => text.near('runCommand', PASSAGE, 'enter', 'virus', 'locked', 'urgent'),
  'message.asks_for_remote_access': (text) =>
    text.near('remoteAccess', SENTENCE, 'install', 'tellMe', 'tell', 'virus', 'refund'),
  'message.asks_to_install': (text, { outsideLink }) => outsideLink && text.near('install', PHRASE, 'app'),

  'message.asks_to_reopen': (text, { outsideLink }) => outsideLink && text.says('reopen'),
  'message.asks_to_call': (text, { phone }) =>
    text.near('call', PASSAGE, 'arrest', 'virus') ??
    (phone && text.near('call', PASSAGE, 'locked', 'purchase', 'prize', 'ending', 'refund') && phone),
  'message.asks_to_switch_app': (text) =>
    text.near(
      'chatApp',
      PASSAGE,
      'job',
      'invest',
      'sureGain',
      'prize',
      'romance',
      'wrongNumber',
      'newNumber',
      'recovery',
    ) &&
    (text.near('chatApp', PHRASE, 'contact') ?? text.says('chatApp')),
  // "Don't tell anyone" beside a code or password is good advice.
  'message.asks_for_secrecy': (text) =>
    text.says('money', 'pay', 'lend', 'giftCard', 'authority', 'fortune') &&
    text.apart('secrecy', SENTENCE, 'code', 'password', 'digits'),
};

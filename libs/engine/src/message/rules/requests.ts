import type { Span } from '../../text/span.ts';
import type { Wording } from '../wording.ts';
import { ADJACENT, leadsOutside, PASSAGE, PHRASE, SENTENCE, type Rules } from './rule.ts';

export const findDeliveredCode = (text: Wording): Span | undefined => text.near('digits', SENTENCE, 'code');

// A message that delivers a code may say to give it to the driver; one that steals a code does not have it.
function findCodeRequest(text: Wording): Span | undefined {
  if (findDeliveredCode(text)) return text.near('tellMe', PHRASE, 'code');
  return text.near('tellMe', SENTENCE, 'code') ?? text.near('tell', ADJACENT, 'code');
}

const guardsAccount = (text: Wording): boolean => text.near('code', SENTENCE, 'oneTime', 'account') !== undefined;

/** What the message asks the reader to do. */
export const REQUEST_RULES: Rules = {
  'message.asks_for_code': (text) => guardsAccount(text) && findCodeRequest(text),
  // Doors, discounts and programs have codes too.
  'message.asks_for_some_code': (text) => !guardsAccount(text) && findCodeRequest(text),
  'message.asks_for_password': (text) =>
    text.near('tellMe', PHRASE, 'password') ??
    (!text.near('digits', ADJACENT, 'password') && text.near('tell', ADJACENT, 'password')),
  'message.asks_for_seed_phrase': (text) => text.near('seedPhrase', PHRASE, 'tellMe', 'tell', 'enter'),
  'message.asks_for_card': (text) => text.near('card', PHRASE, 'tellMe', 'tell'),
  'message.asks_for_identity': (text) => text.near('identity', PHRASE, 'tellMe', 'tell'),
  'message.asks_to_verify': (text, contents) =>
    leadsOutside(text, contents) &&
    text.near('enter', PASSAGE, 'link', 'click') &&
    (text.near('enter', PHRASE, 'card', 'password', 'identity', 'account') ??
      text.near('enter', SENTENCE, 'locked', 'unusual', 'undelivered')),

  'message.asks_for_safe_account': (text) => text.near('safeAccount', SENTENCE, 'pay', 'money'),
  // Shops say "buy a gift card" too; the scam wants the numbers, or a debt paid with it.
  'message.asks_for_gift_cards': (text) =>
    text.near('giftCard', SENTENCE, 'tellMe', 'lend') ??
    (text.near('giftCard', PHRASE, 'buy', 'pay') &&
      text.near('giftCard', PASSAGE, 'tellMe', 'secrecy', 'arrest', 'debt', 'fee', 'call')),
  'message.asks_to_pass_on': (text) => text.near('passOn', PASSAGE, 'money', 'job', 'parcel', 'account'),
  'message.asks_to_connect_wallet': (text, contents) =>
    leadsOutside(text, contents) && (text.says('connectWallet') ?? text.near('airdrop', SENTENCE, 'claim')),
  'message.asks_for_crypto': (text, { wallet }) =>
    (text.says('pay', 'tell', 'tellMe', 'lend') && wallet) ?? text.near('crypto', PHRASE, 'pay', 'lend', 'tellMe'),
  'message.asks_for_wire': (text) => text.near('wire', SENTENCE, 'pay', 'lend', 'tell', 'tellMe'),
  'message.asks_for_fee': (text) =>
    text.near('fee', SENTENCE, 'pay', 'unpaid', 'tell') &&
    text.near('fee', PASSAGE, 'undelivered', 'parcel', 'prize', 'fortune', 'claim', 'recovery', 'job'),
  'message.asks_for_money': (text) =>
    text.near('lend', PASSAGE, 'money', 'newNumber', 'trouble') ?? text.near('pay', PASSAGE, 'newNumber', 'trouble'),
  'message.asks_for_payment': (text, { links }) =>
    text.near('pay', PASSAGE, 'newBank', 'expose', 'arrest', 'romance', 'bargain', 'sureGain', 'prize') ??
    (links === 'outside' &&
      text.near('pay', PASSAGE, 'link') &&
      text.near('pay', SENTENCE, 'money', 'fee', 'debt', 'unpaid')),

  'message.asks_to_run_command': (text) => text.near('runCommand', PASSAGE, 'enter', 'virus', 'locked', 'urgent'),
  'message.asks_for_remote_access': (text) =>
    text.near('remoteAccess', SENTENCE, 'install', 'tellMe', 'tell', 'virus', 'refund'),
  'message.asks_to_install': (text, { links }) =>
    links === 'outside' && text.near('install', SENTENCE, 'link') && text.near('install', PHRASE, 'app'),

  'message.asks_to_reopen': (text, { links }) => links === 'outside' && text.says('reopen'),
  'message.asks_to_call': (text, { phone }) =>
    text.near('call', SENTENCE, 'arrest', 'virus') ??
    (text.near('call', PASSAGE, 'locked', 'purchase', 'prize', 'ending', 'refund') && phone),
  'message.asks_to_switch_app': (text) =>
    text.near('chatApp', PASSAGE, 'easy', 'sureGain', 'prize', 'romance', 'wrongNumber', 'newNumber', 'recovery') &&
    (text.near('chatApp', PHRASE, 'contact') ?? text.says('chatApp')),
  // "Don't tell anyone" beside a code or password is good advice.
  'message.asks_for_secrecy': (text) =>
    text.says('money', 'pay', 'lend', 'giftCard', 'authority', 'fortune') &&
    text.apart('secrecy', SENTENCE, 'code', 'password'),
};

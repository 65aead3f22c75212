import { PASSAGE, PHRASE, SENTENCE, type Rules } from './rule.ts';

/** The story that the message tells. */
export const PRETEXT_RULES: Rules = {
  'message.blackmail': (text, { wallet }) =>
    text.near('compromising', 2 * PASSAGE, 'expose') &&
    (wallet ?? text.says('pay', 'money', 'crypto')) &&
    text.says('compromising'),
  'message.fortune': (text) =>
    text.near('fortune', 2 * PASSAGE, 'money') &&
    text.near('fortune', 2 * PASSAGE, 'claim', 'contact', 'tellMe', 'identity', 'secrecy', 'fee', 'greeting'),
  'message.arrest_threat': (text) =>
    text.near('arrest', PASSAGE, 'call', 'pay', 'secrecy') && text.near('arrest', PASSAGE, 'authority', 'urgent'),
  'message.sure_returns': (text) => text.near('sureGain', PASSAGE, 'invest', 'crypto', 'money'),
  'message.recovery_offer': (text) => text.near('recovery', PASSAGE, 'fee', 'contact', 'chatApp', 'claim', 'pay'),
  'message.easy_job': (text) =>
    text.near('easy', PASSAGE, 'money', 'chatApp') && text.near('job', 2 * SENTENCE, 'easy'),
  'message.odd_buyer': (text) => text.says('buyer'),
  'message.new_bank_details': (text) => text.says('newBank'),
  'message.relative_new_number': (text) => text.near('newNumber', 2 * SENTENCE, 'family'),
  'message.relative_in_trouble': (text) =>
    text.near('trouble', PASSAGE, 'lend', 'pay', 'tellMe') && text.near('trouble', 2 * SENTENCE, 'family'),
  'message.device_alert': (text) => text.near('virus', 2 * SENTENCE, 'call', 'install', 'remoteAccess'),
  // Banks' own alerts give a number too, but they name the reader's card or account, and offer no refund.
  'message.surprise_charge': (text, { phone }) =>
    phone && text.near('dispute', SENTENCE, 'call') && text.near('purchase', 2 * PASSAGE, 'dispute'),
  'message.airdrop': (text) => text.near('airdrop', PASSAGE, 'claim', 'connectWallet', 'account', 'crypto'),
  'message.prize': (text, { outsideLink }) =>
    text.near('prize', PASSAGE, 'claim', 'fee', 'tellMe', 'call') ?? (outsideLink && text.says('prize')),
  'message.unpaid_charge': (text) => text.near('debt', 8, 'unpaid'),
  'message.romance': (text) =>
    text.near('romance', 2 * PASSAGE, 'lend', 'giftCard', 'wire', 'fee', 'invest', 'chatApp'),
  'message.delivery_problem': (text) => text.near('undelivered', 2 * SENTENCE, 'parcel'),
  'message.account_problem': (text) => text.near('locked', 8, 'account'),
  'message.refund_offer': (text, { outsideLink }) =>
    outsideLink && text.near('refund', 2 * SENTENCE, 'claim', 'enter', 'card'),
  'message.service_ending': (text) => text.near('service', 8, 'ending', 'locked'),
  'message.wrong_number': (text) => text.says('wrongNumber'),
  'message.risky_deal': (text) => text.says('bargain'),
  'message.unusual_activity': (text) => text.says('unusual'),
  'message.charity_appeal': (text, { wallet }) =>
    text.near('charity', PASSAGE, 'crypto', 'wire', 'giftCard') ??
    (wallet && text.near('charity', PHRASE, 'money', 'urgent')),
};

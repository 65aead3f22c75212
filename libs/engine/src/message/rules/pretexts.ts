import { leadsOutside, LETTER, PARAGRAPH, PASSAGE, PHRASE, SENTENCE, type Rules } from './rule.ts';

/** The story that the message tells. */
export const PRETEXT_RULES: Rules = {
  'message.blackmail': (text, { wallet }) =>
    text.near('compromising', LETTER, 'expose') &&
    (wallet ?? text.says('pay', 'money', 'crypto')) &&
    text.says('compromising'),
  'message.fortune': (text) =>
    text.near('fortune', LETTER, 'claim', 'contact', 'tellMe', 'identity', 'secrecy', 'fee', 'greeting') &&
    text.near('fortune', LETTER, 'money'),
  'message.arrest_threat': (text) =>
    text.near('arrest', PASSAGE, 'call', 'pay', 'secrecy') && text.near('arrest', PASSAGE, 'authority', 'urgent'),
  'message.sure_returns': (text) => text.near('sureGain', PASSAGE, 'invest', 'crypto', 'money'),
  'message.recovery_offer': (text) => text.near('recovery', PASSAGE, 'fee', 'contact', 'chatApp', 'claim', 'pay'),
  'message.easy_job': (text) => text.near('easy', PASSAGE, 'money', 'chatApp') && text.near('job', PARAGRAPH, 'easy'),
  'message.odd_buyer': (text) => text.says('buyer'),
  'message.new_bank_details': (text) => text.says('newBank'),
  'message.relative_new_number': (text) => text.near('newNumber', PARAGRAPH, 'family'),
  'message.relative_in_trouble': (text) =>
    text.near('trouble', PASSAGE, 'lend', 'pay', 'tellMe') && text.near('trouble', PARAGRAPH, 'family'),
  'message.device_alert': (text) => text.near('virus', PARAGRAPH, 'call', 'install', 'remoteAccess'),
  'message.surprise_charge': (text, { phone }) =>
    phone && text.near('dispute', SENTENCE, 'call') && text.near('purchase', LETTER, 'dispute'),
  'message.airdrop': (text) => text.near('airdrop', PASSAGE, 'claim', 'connectWallet', 'account', 'crypto'),
  'message.prize': (text, contents) =>
    text.near('prize', PARAGRAPH, 'claim', 'fee', 'tellMe', 'call') ??
    (leadsOutside(text, contents) && text.near('prize', SENTENCE, 'link', 'click')),
  'message.unpaid_charge': (text) => text.near('debt', PHRASE, 'unpaid'),
  'message.romance': (text) => text.near('romance', LETTER, 'lend', 'giftCard', 'wire', 'fee', 'invest', 'chatApp'),
  'message.delivery_problem': (text) => text.near('undelivered', PARAGRAPH, 'parcel'),
  'message.account_problem': (text) => text.near('locked', PHRASE, 'account'),
  'message.refund_offer': (text, contents) =>
    leadsOutside(text, contents) && text.near('refund', PARAGRAPH, 'claim', 'enter', 'card'),
  'message.service_ending': (text) => text.near('service', PHRASE, 'ending', 'locked'),
  'message.wrong_number': (text) => text.says('wrongNumber'),
  'message.risky_deal': (text) => text.says('bargain'),
  'message.unusual_activity': (text) => text.says('unusual'),
  'message.charity_appeal': (text, { wallet }) =>
    text.near('charity', PASSAGE, 'crypto', 'wire', 'giftCard') ?? (wallet && text.says('charity')),
};

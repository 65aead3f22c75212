/** Things that the reader is told to do. "Never share" and "do not pay" negate them. */
export const ACTIONS = [
  'tellMe', // hand something to the writer: "send me", "read it to us"
  'tell', // hand something over, to whomever: "share", "reply with"
  'enter', // type, confirm or update something
  'click',
  'pay',
  'lend', // a personal plea for money
  'buy',
  'call',
  'contact', // write to, add or join someone
  'install',
  'claim',
  'connectWallet',
  'passOn', // forward money or parcels for a cut
  'reopen', // "reply Y and reopen", which turns a phone's link blocking off
  'runCommand',
] as const;

/** Things that are asked for. "We will never ask for" negates them. */
export const WANTED = [
  'code',
  'password',
  'card',
  'identity',
  'seedPhrase',
  'giftCard',
  'crypto',
  'wire',
  'safeAccount',
  'remoteAccess',
] as const;

type Topic =
  | 'oneTime' // marks a code as one that guards an account: "verification", "you just got"
  | ('account' | 'locked' | 'unusual')
  | ('money' | 'fee' | 'newBank' | 'refund' | 'debt' | 'unpaid')
  | ('parcel' | 'undelivered' | 'service' | 'ending')
  | ('prize' | 'fortune' | 'job' | 'easy' | 'invest' | 'sureGain' | 'airdrop' | 'bargain')
  | ('family' | 'newNumber' | 'trouble' | 'wrongNumber' | 'romance' | 'charity' | 'buyer' | 'recovery')
  | ('compromising' | 'expose' | 'authority' | 'arrest')
  | ('app' | 'chatApp' | 'virus' | 'purchase' | 'dispute');

type Manner = 'urgent' | 'threat' | 'secrecy' | 'greeting' | 'checker' | 'ownChannel';

type Grammar =
  | 'not' // just before an action
  | 'notAfter' // after it, as in German
  | 'neverAsks'
  | 'innocent'; // a longer phrase that hides a shorter one: "zip code", "if you do not"

export type Concept = (typeof ACTIONS)[number] | (typeof WANTED)[number] | Topic | Manner | Grammar;

/**
 * One language's phrases for each concept, separated by commas. `(a/b/)` gives choices, `*` is the rest of a word,
 * `#` any number and `$` any currency sign. Case, accents and punctuation do not matter. The longest phrase wins.
 */
export type Lexicon = Record<Concept, string>;

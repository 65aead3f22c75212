import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import type { SignalRule } from '../signals/signal.ts';

const warning = (group: string, weight: number, kind?: ScamKind): SignalRule => ({
  group,
  weight,
  tone: 'warning',
  kind,
});

// Anyone can paste a reassuring sentence into a scam, so none of them lowers the score.
const reassuring: SignalRule = { group: 'note', weight: 0, tone: 'reassuring' };
const neutral: SignalRule = { group: 'note', weight: 0, tone: 'neutral' };

/** From the prior, 3 makes a message medium and about 4.75 high. What genuine notices also say weighs under 3. */
export const MESSAGE_SIGNALS = {
  'message.asks_for_code': warning('secret', 4.8, 'code_theft'),
  'message.asks_for_password': warning('secret', 4.2, 'account_phishing'),
  'message.asks_for_seed_phrase': warning('secret', 5, 'wallet_drain'),
  'message.asks_for_card': warning('secret', 2.4),
  'message.asks_for_some_code': warning('secret', 2.2, 'code_theft'),
  'message.asks_for_identity': warning('secret', 1.6),
  'message.asks_to_verify': warning('secret', 1.2),

  'message.asks_for_safe_account': warning('payment', 4.8, 'bank_impersonation'),
  'message.asks_for_gift_cards': warning('payment', 3.2, 'payment_redirect'),
  'message.asks_to_pass_on': warning('payment', 3.2, 'money_mule'),
  'message.asks_to_connect_wallet': warning('payment', 2.8, 'wallet_drain'),
  'message.asks_for_crypto': warning('payment', 2.4),
  'message.asks_for_wire': warning('payment', 2.2),
  'message.asks_for_fee': warning('payment', 2),
  'message.asks_for_money': warning('payment', 1.4),
  'message.asks_for_payment': warning('payment', 0.8),

  'message.asks_to_run_command': warning('software', 3.2, 'malware'),
  'message.asks_for_remote_access': warning('software', 2.8, 'tech_support'),
  'message.asks_to_install': warning('software', 1.2, 'malware'),

  'message.asks_to_reopen': warning('contact', 4),
  'message.asks_to_call': warning('contact', 1),
  'message.asks_to_switch_app': warning('contact', 1.2),
  'message.asks_for_secrecy': warning('secrecy', 1.5),

  'message.blackmail': warning('pretext', 4, 'extortion'),
  'message.fortune': warning('pretext', 3.2, 'prize_advance_fee'),
  'message.arrest_threat': warning('pretext', 2.8, 'authority_threat'),
  'message.sure_returns': warning('pretext', 3.1, 'investment'),
  'message.recovery_offer': warning('pretext', 2.6, 'recovery'),
  'message.easy_job': warning('pretext', 2.6, 'job_task'),
  'message.odd_buyer': warning('pretext', 2.4, 'marketplace_buyer'),
  'message.new_bank_details': warning('pretext', 2.4, 'payment_redirect'),
  'message.relative_new_number': warning('pretext', 2.4, 'family_emergency'),
  'message.relative_in_trouble': warning('pretext', 2, 'family_emergency'),
  'message.device_alert': warning('pretext', 2, 'tech_support'),
  'message.surprise_charge': warning('pretext', 1.9, 'callback_invoice'),
  'message.airdrop': warning('pretext', 2, 'wallet_drain'),
  'message.prize': warning('pretext', 1.9, 'prize_advance_fee'),
  'message.unpaid_charge': warning('pretext', 1.8, 'toll_fine_tax'),
  'message.romance': warning('pretext', 1.7, 'romance'),
  'message.delivery_problem': warning('pretext', 1.6, 'delivery'),
  'message.account_problem': warning('pretext', 1.5, 'account_phishing'),
  'message.refund_offer': warning('pretext', 1.4, 'toll_fine_tax'),
  'message.service_ending': warning('pretext', 1.3, 'telecom_utility'),
  'message.wrong_number': warning('pretext', 1.2, 'wrong_number'),
  'message.risky_deal': warning('pretext', 1.2, 'shopping'),
  'message.unusual_activity': warning('pretext', 1, 'bank_impersonation'),
  'message.charity_appeal': warning('pretext', 0.8, 'charity'),

  'message.threatens_loss': warning('pressure', 0.9),
  'message.urgency': warning('pressure', 0.7),
  'message.generic_greeting': warning('greeting', 0.3),

  'message.sender_mismatch': warning('destination', 1.7),
  'message.unknown_destination': warning('destination', 1),

  'message.instructs_checker': warning('disguise', 3),
  'message.disguised_letters': warning('disguise', 2),
  'message.hidden_characters': warning('disguise', 1.2),

  // Shows the words that the model weighed; the model's share of the score is added apart.
  'message.wording': warning('wording', 0),

  'message.contains_code': neutral,
  'message.warns_not_to_share': reassuring,
  'message.points_to_own_channel': reassuring,
  'message.sender_matches': reassuring,
} satisfies Record<string, SignalRule>;

export type MessageSignalId = keyof typeof MESSAGE_SIGNALS;

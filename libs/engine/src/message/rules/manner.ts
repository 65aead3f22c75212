import { findDeliveredCode } from './requests.ts';
import { SENTENCE, type Rules } from './rule.ts';

/** Friends and banks hurry people too, so these count only beside a request or a pretext. */
export const PRESSURE_RULES: Rules = {
  'message.threatens_loss': (text) => text.says('threat'),
  'message.urgency': (text) => text.says('urgent'),
  'message.generic_greeting': (text) => text.says('greeting'),
};

export const REMARK_RULES: Rules = {
  'message.instructs_checker': (text) => text.says('checker'),
  'message.contains_code': findDeliveredCode,
  'message.warns_not_to_share': (text) =>
    text.warnsAgainst('tell', SENTENCE, 'code', 'password', 'digits') ??
    text.warnsAgainst('code', SENTENCE, 'neverAsks') ??
    text.warnsAgainst('password', SENTENCE, 'neverAsks'),
  'message.points_to_own_channel': (text) => text.says('ownChannel'),
};

import { LINK_SIGNALS } from '../links/signals.ts';
import { LIST_SIGNALS } from '../lists/signals.ts';
import { MAIL_SIGNALS } from '../mail/signals.ts';
import { MESSAGE_SIGNALS } from '../message/signals.ts';
import { PHONE_SIGNALS } from '../phones/signals.ts';
import type { SignalRule } from './signal.ts';

/** What the reader told us. An answer bounds the score instead of adding to it, so these weigh nothing. */
const ANSWER_SIGNALS = {
  'answer.unknown_sender': { group: 'answer', weight: 0, tone: 'warning' },
  'answer.not_confirmed': { group: 'answer', weight: 0, tone: 'warning' },
  'answer.code_not_requested': { group: 'answer', weight: 0, tone: 'warning' },
  'answer.expected': { group: 'note', weight: 0, tone: 'reassuring' },
} satisfies Record<string, SignalRule>;

const ALL = {
  ...MESSAGE_SIGNALS,
  ...LINK_SIGNALS,
  ...PHONE_SIGNALS,
  ...MAIL_SIGNALS,
  ...LIST_SIGNALS,
  ...ANSWER_SIGNALS,
};

export type AnswerSignalId = keyof typeof ANSWER_SIGNALS;
export type SignalId = keyof typeof ALL;

export const SIGNALS: Readonly<Record<SignalId, SignalRule>> = ALL;
